/* state.h: the inside of a session, and the parts that work on it. */
#pragma once

#include "hands.h"
#include "sheet.h"

#include "vrstudio/game/screen.h"
#include "vrstudio/game/session.h"
#include "vrstudio/render/paint.h"

enum { TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND };

typedef enum { PAGE_GAME, PAGE_MENU, PAGE_CONTROLS } Page;

typedef struct {
    int64_t now;
    bool was_running; /* when the time was last told */
    int64_t shown;    /* milliseconds since the last call of game_frame was due */
    int64_t length;   /* and until the next one is */
    bool mid_frame;
    int64_t frames; /* begun so far */
} Clock;

/* The designer's panel of variables and scripts. */
typedef struct {
    bool open;
    int scroll;
    int32_t values[VARIABLE_COUNT];
    int64_t changed_in[VARIABLE_COUNT]; /* a frame, or 0 for never */
    ActiveScripts scripts;
} Watch;

struct Session {
    SessionOptions options;
    Game *game;
    Hands hands;
    Replay *replay; /* NULL if the player is in control */
    Clock clock;
    Bytes position; /* the last one saved or fetched */

    Page page;
    bool held; /* by the designer, with no menu in the way */
    bool ended;
    int choice;               /* the menu's row */
    ScreenPoint menu_pointer; /* on the sheet */
    Watch watch;

    Error message;
    int64_t message_left; /* milliseconds of play */
    int reports_shown;

    Sheet sheet;
    Spans *spans;
    Colors colors;
    uint8_t screen[SCREEN_PIXELS];
};

/* session.c */

/* Shows a message for a few seconds. */
#define session_say(session, ...) \
    (error_write(&(session)->message, __VA_ARGS__), session_show_message(session))
void session_show_message(Session *session);
/* Turns to a page, which pauses or resumes the game and frees or captures the mouse. */
void session_turn_to(Session *session, Page page);
/* Starts the game over. */
void session_restart(Session *session);

/* clock.c */

/* Whether time passes in the game. */
bool clock_is_running(const Session *session);
/* Plays to the end of a frame at once, unless it is one that goes on and on. */
void clock_step(Session *session);
/* Returns how far the display is from the game's picture before to its latest, up to MOMENT_LATEST. */
int32_t clock_moment(const Session *session);

/* positions.c: each says how it went. */

void position_save(Session *session);
void position_load(Session *session);

/* menu.c */

/* Takes an event while the menu shows. */
void menu_event(Session *session, const Event *event);
void menu_draw(Session *session);

/* controls_page.c */

void controls_page_draw(Session *session);

/* watch.c */

/* Notes which variables have changed. */
void watch_update(Session *session);
void watch_draw(Session *session);
