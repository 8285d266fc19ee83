/* state.h: the inside of a session, and the parts that work on it. */
#pragma once

#include "hands.h"
#include "menu.h"
#include "script_keys.h"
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

typedef struct {
    Bytes quick;           /* the last quick save of this session, which is what a replay of it would hold */
    bool stranded;         /* the host could not store that */
    bool played;           /* the player has acted since the game was begun, loaded or put by */
    uint64_t own_continue; /* the hash of what this game last put by, which it may replace; or 0 */
} Positions;

struct Session {
    SessionOptions options;
    Game *game;
    Hands hands;
    Replay *replay; /* NULL if the player is in control */
    Clock clock;
    Positions positions;
    ScriptKeys script_keys;

    Page page;
    bool held; /* by the designer, with no menu in the way */
    bool ended;
    bool welcome_due;     /* once there is a first picture to show it on */
    bool touch;           /* the player uses fingers */
    int clicks_for_mouse; /* that have asked for it in vain */
    bool clicked_in_play; /* the last single click was on neither a menu nor a title or ending */
    Menu menu;
    ScreenPoint menu_pointer; /* on the sheet */
    Watch watch;

    Error message;        /* empty for the reminder of the keys */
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
void session_show_page(Session *session, Page page);
/* As that, but the menu is the pause menu, to which a game that has stopped also turns. */
void session_turn_to(Session *session, Page page);
/* Offers the game that was put by, if there is one. */
void session_welcome(Session *session);
/* Starts the game over. */
void session_restart(Session *session);

/* clock.c */

/* Whether time passes in the game. */
bool clock_is_running(const Session *session);
/* Plays to the end of a frame at once, unless it is one that goes on and on. */
void clock_step(Session *session);
/* Gets ready for the game to be replaced by a saved one. */
void clock_cut(Session *session);
/* Returns how far the display is from the game's picture before to its latest, up to MOMENT_LATEST. */
int32_t clock_moment(const Session *session);

/* positions.c */

/* Returns what a slot holds now, for the caller to release; empty if nothing. */
Bytes position_fetch(const Session *session, Slot slot);
/* Each says how it went. */
void position_save(Session *session, Slot slot);
bool position_load(Session *session, Slot slot);
/* Does what the world's load control asks. */
void position_load_by_control(Session *session);
/* Loads what a replay's recording loaded before its next frame, if anything. */
void position_follow_replay(Session *session);
/* Keeps a game that is about to be thrown away, if it has been played. */
void position_keep(Session *session);
/* Takes the player's input before the game does, to learn of play and of the world's own reset. */
void position_note_input(Session *session, const GameInput *input);

/* controls_page.c */

void controls_page_draw(Session *session);

/* watch.c */

/* Notes which variables have changed. */
void watch_update(Session *session);
void watch_draw(Session *session);
