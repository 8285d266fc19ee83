/* position.h: how the files that take and restore a saved position call one another. */
#pragma once

#include "../play.h"
#include "saved_position.h"

/* A position on its way into a game. */
typedef struct {
    Game *game;
    const SavedPosition *saved;
    /* If the world has changed, a new game of it that has run its initial condition, from which all that is
     * new comes. Otherwise NULL. */
    const Game *opening;
    Numbers scripts; /* the roster's index of each saved one, or NOBODY if it is gone */
} Restoring;

/* What going on in a changed world needs from an edition. */
typedef struct {
    /* Runs the initial condition of a new game, as far as its first WAIT, and nothing else. */
    void (*open)(Game *game);
    /* Completes a screen that has only the border. May be NULL. */
    void (*clear_screen)(Game *game);
    /* Returns how far the eye is above the point that moves, which is 0 for a flyer. */
    int32_t (*eye_height)(const Game *game);
    /* Brings what the edition keeps in step with the design. `area` is the player's, or NULL if it is gone.
     */
    void (*refit)(Game *game, const SavedPosition *saved, const SavedArea *area);
    /* Goes to an entrance of a room. */
    void (*enter)(Game *game, int room, int32_t entrance);
    /* Tells the scripts' variables where the player now is. */
    void (*announce)(Game *game);
    /* Takes a picture and paints the instruments. */
    void (*show)(Game *game);
} Resumption;

/* An initial condition that REDRAWs for ever is left after so many. */
enum { MOST_OPENING_PAUSES = 1000 };

extern const Resumption kit16_resumption, kit8_resumption;

/* matching.c */

/* Returns that of the game's edition. */
const Resumption *resumption_of(const Game *game);
/* Returns the fingerprint of a name, or 0 if it is empty. */
int64_t name_fingerprint(const char *name);
/* Returns a fingerprint of the player's size and of the objects in the room, where they now are. */
int64_t surroundings_fingerprint(const Game *game);
/* Returns a record that has only what a script is known by. */
SavedScript script_key(const Game *game, int script);
/* Fills in restoring->scripts. */
void scripts_match(Restoring *restoring);

/* Says how sure it is that a saved thing is a present one: 0 for not at all, up to SUREST. */
typedef int Likeness(const void *context, int saved, int present);
enum { SUREST = 4 };
/* Pairs off two lists, the surest first. Sets each of `matches` to a present index, or NOBODY. */
void pair_off(int *matches, int saved_count, int present_count, Likeness *likeness, const void *context);

/* take.c */

/* Returns the position of a game, for the caller to pass to record_free. */
SavedPosition position_take(const Game *game);

/* restore.c */

/* Replaces the game's state with all of the position that its world still has. */
void position_restore(Game *game, const SavedPosition *saved);
/* Returns the present room of one of the position's areas, or NOBODY. */
int restored_room(const Game *game, const SavedPosition *saved, int area);

/* threads.c */

/* Restores the loop counters, the animators, the waiting scripts and the frame, once the objects are. */
void threads_restore(const Restoring *restoring);
/* Returns the roster's index of one of the position's scripts, or NOBODY. */
int restored_script(const Restoring *restoring, int saved);

/* arrival.c */

/* Finds the player a place to stand in a world that has changed; false if all is as it was there. */
bool player_arrive(Game *game, const SavedPosition *saved);

/* saved_screen.c */

/* Fills an empty record. */
void screen_take(const Game *game, SavedScreen *saved);
/* Paints the screen; false if its layout has changed, and the instruments are still to be painted. */
bool screen_restore(const Restoring *restoring);

/* version1.c */

/* Reads the packed part of a position that 1.0.0 saved. On failure *saved owns nothing. */
bool position_from_version1(const Game *game, const uint8_t *data, size_t size, SavedPosition *saved,
                            Error *err);

/* position.c */

/* Each fills in its refusal and returns false. */
bool position_is_damaged(Error *err);
bool position_is_foreign(Error *err);
