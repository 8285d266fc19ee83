/* menu.h: the menus of a paused game. menus.c says what they hold, and menu.c shows and works them. */
#pragma once

#include "slots.h"
#include "vrstudio/game/session.h"

enum { MOST_ROWS = 8, ROW_TEXT_SIZE = 24 };

typedef enum {
    MENU_PAUSE,
    MENU_WELCOME, /* at the start, if there is a game to continue */
    MENU_SAVE,
    MENU_LOAD,
    MENU_EARLIER,
    MENU_VOLUME,
    MENU_REPLACE,
    MENU_RESTART,
    MENU_ABANDON, /* leaving could not save the game */
    MENU_COUNT
} MenuKind;

typedef struct {
    char label[ROW_TEXT_SIZE];
    char area[NAME_SIZE], time[ROW_TEXT_SIZE]; /* of a saved position; otherwise empty */
    void (*choose)(Session *session, int what);
    void (*slide)(Session *session, int what, int step); /* by -1 or 1; NULL unless it is a setting */
    int what;
} Row;

typedef struct {
    MenuKind kind;
    const char *heading;
    Row rows[MOST_ROWS];
    int count, choice;
    bool slid;     /* one of its settings has been moved */
    MenuKind home; /* the one that Back leads to */
    Slot slot;     /* that MENU_REPLACE asks about */
} Menu;

/* Pauses the game and shows a menu, with the positions as they are stored now. */
void menu_open(Session *session, MenuKind kind);
/* Does what Esc does. */
void menu_go_back(Session *session);
/* Loads a slot and plays on, or else says why not. */
void menu_load(Session *session, int slot);

/* Takes an event while the menu shows. */
void menu_event(Session *session, const Event *event);
void menu_draw(Session *session);
