/* session_state.h: the inside of a session. */
#pragma once

#include "audio.h"
#include "freshness.h"
#include "input_collector.h"
#include "menu.h"
#include "overlay_canvas.h"
#include "script_keys.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/game/watch.h"
#include "vrstudio/render/spans.h"

enum { TICK_MILLISECONDS = 1000 / TICKS_PER_SECOND };

/* A made page has no TEST, fine view or recording. Asking this first lets its compiler leave them out. */
#ifdef ENGINE_ALONE
enum { HAS_EXTRAS = false };
#else
enum { HAS_EXTRAS = true };
#endif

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
} Debugger;

typedef struct {
    Slots shelf;
    Bytes quick;           /* the last quick save of this session, which is what a replay of it would hold */
    bool stranded;         /* the host could not store that */
    bool played;           /* the player has acted since the game was begun, loaded or put by */
    bool in_frame;         /* game_frame has not returned, so the game is in no state to be saved */
    uint64_t own_continue; /* the hash of what this game last put by, which it may replace; or 0 */
} Positions;

struct Session {
    SessionOptions options;
    Game *game;
    InputCollector collector;
    Replay *replay; /* NULL if the player is in control */
    Clock clock;
    Audio audio;
    Positions positions;
    ScriptKeys script_keys;

    Page page;
    Share share;
    bool held; /* by the designer, with no menu in the way */
    bool ended;
    bool welcome_due;     /* once there is a first picture to show it on */
    bool touch;           /* the player uses fingers */
    bool hides_pointer;   /* when it is not in use; a world that 1991 could have made always shows it */
    bool pointer_in_use;  /* it has moved or clicked since the player last steered without it */
    int clicks_for_mouse; /* that have asked for it in vain */
    bool clicked_in_play; /* the last single click was on neither a menu nor a title or ending */
    Menu menu;
    ScreenPoint menu_pointer; /* on the canvas */
    Debugger debugger;

    Error message;        /* empty for the reminder of the keys */
    int64_t message_left; /* milliseconds of play */
    int reports_shown;

    Freshness freshness;
    OverlayCanvas canvas;
    Spans *spans;
    Colors colors;
    uint8_t screen[SCREEN_PIXELS];
};

/* Whether it is the editor's TEST. */
static inline bool session_is_test(const Session *session)
{
    return HAS_EXTRAS && session->options.testing;
}
