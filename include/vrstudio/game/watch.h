/* watch.h: what a designer may do with a session beyond playing it: see inside it, hold it, and change its
 * world under it. */
#pragma once

#include "vrstudio/game/session.h"

typedef struct {
    int32_t id, value;
    const char *name; /* borrowed from the world; may be "" */
    bool own_name;    /* the designer gave it, and not the system */
    bool fresh;       /* it has just changed */
} WatchedVariable;

typedef ARRAY(WatchedVariable) WatchedVariables;

/* How much of the designer's hands the game has, when it shares a window. */
typedef enum {
    SHARE_ALL,
    SHARE_KEYS,    /* the pointer is elsewhere, so the session draws none */
    SHARE_NOTHING, /* nor does it ask for the mouse */
} Share;

/* Returns the world that is being played. */
const World *session_world(const Session *session);
/* Goes on from the same position in a changed world, which is borrowed in place of the one before; it starts
 * again only if no position fits both. If a script does not compile, nothing changes. */
bool session_take_world(Session *session, const World *world, GameProblem *problem);
/* Tells how much of the input the game now gets. A new session has all. */
void session_share(Session *session, Share share);
/* Whether mouse look has the pointer. */
bool session_has_mouse(const Session *session);
/* Whether the designer has stopped the clock. */
bool session_is_held(const Session *session);
/* Stops the clock with no menu in the way, or starts it again. */
void session_set_held(Session *session, bool held);
/* Stops the clock, and plays one frame. */
void session_step(Session *session);
/* Ends the session, as if the player had chosen to leave. */
void session_end(Session *session);

/* Returns how many frames have begun. */
int64_t session_frames(const Session *session);
/* Fills the list, whose storage is used again, with each variable that has a name of its own or has ever
 * changed; the designer's come before the system's. */
void session_variables(const Session *session, WatchedVariables *variables);
/* Fills the list likewise with the lines of a script, from 1, whose commands have just run. */
void session_lines_run(const Session *session, RecordRef ref, Numbers *lines);
