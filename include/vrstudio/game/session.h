/* session.h: a world played in real time. Events and the time go in and pixels come out, so the same code
 * serves `vrstudio play`, the editor's TEST and a web page. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/game/host.h"
#include "vrstudio/game/recording.h"

typedef struct Session Session;

/* All that these point to is borrowed, and must stay as it is until the session is freed. */
typedef struct {
    const World *world;
    const Font *font; /* 8x8 */
    const Host *host;

    bool fine_view;        /* draw the view at the window's resolution, not at 320x200 */
    bool testing;          /* from the editor: F1 leaves, and there are keys to step and to watch variables */
    bool cannot_leave;     /* a web page has nowhere to go */
    bool mouse_comes_late; /* Host.capture_mouse only asks; see session_mouse_captured */
    const GameStart *start; /* NULL for the world's own; read only by session_new */

    const Recording *replay; /* plays in the player's stead, and its end is the session's; may be NULL */
    Recording *record;       /* gains each frame's input; may be NULL */
} SessionOptions;

/* Returns a session at the start of the game, for the caller to pass to session_free, or NULL if a script
 * does not compile. */
Session *session_new(const SessionOptions *options, GameProblem *problem);
/* Frees the mouse and the session; NULL is allowed. */
void session_free(Session *session);

/* Takes one event. Closing and dropped files are the caller's business. */
void session_event(Session *session, const Event *event);
/* Tells that the host has got the mouse; or has lost it, which pauses the game. */
void session_mouse_captured(Session *session, bool captured);
/* Tells whether the player uses fingers, which changes the menus, the help and the aim. */
void session_set_touch(Session *session, bool touch);
/* Presses or releases a key by the world's number for it. */
void session_hold_key(Session *session, KitKey key, bool down);
/* Brings the pause menu, if the game is being played. */
void session_pause(Session *session);
/* As that, with a message. */
void session_interrupt(Session *session, const char *message);
/* Stores the game for Continue, if it has been played since it was last. Call it whenever the player may be
 * leaving, even from memory_run_out: a game that was stopped in mid-change is refused. It does nothing in
 * TEST. */
bool session_put_by(Session *session, Error *err);
/* Plays the frames that are due. `now` is in milliseconds from any moment; call it before each picture. */
void session_advance(Session *session, int64_t now);
/* Whether the picture may differ from the last one drawn at the same size. Ask after each session_advance, or
 * never. */
bool session_needs_drawing(Session *session);
/* Returns the picture, borrowed until the next call, for a window whose 4:3 part has that many pixels. It
 * includes the pointer, so the host hides its own. */
Display session_draw(Session *session, int32_t width, int32_t height);

/* Returns the game, borrowed, for its variables, its reports and its fault. */
const Game *session_game(const Session *session);
/* Whether a script looks for that key in particular. */
bool session_scripts_read(const Session *session, KitKey key);
/* Whether nothing will change before the next event, so that the host may sleep. */
bool session_is_idle(const Session *session);
/* Whether the player has chosen to leave, or the replay is over. */
bool session_has_ended(const Session *session);

/* Returns what a world with that preset is told of a key's event: KIT_KEY_NONE for Esc, and for a key that
 * 1991 had no number for. */
KitKey session_kit_key(Preset preset, const Event *event);
