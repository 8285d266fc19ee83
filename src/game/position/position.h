/* position.h: what the files that take and restore a saved position have in common. */
#pragma once

#include "saved_position.h"

/* A position on its way into a game. */
typedef struct {
    Game *game;
    const SavedPosition *saved;
    /* If the world has changed, a new game of it that has run its initial condition, from which all that is
     * new comes. Otherwise NULL. */
    const Game *opening;
    Numbers scripts;    /* each saved one's index in the WorldIndex, or NOBODY if it is gone */
    Numbers successors; /* the objects and animators that are new, but have the numbers of saved ones */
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
    /* Goes to an entrance of an area. */
    void (*enter)(Game *game, int area_index, int32_t entrance);
    /* Tells the scripts' variables where the player now is. */
    void (*announce)(Game *game);
    /* Takes a picture and paints the instruments. */
    void (*show)(Game *game);
} Resumption;

/* An initial condition that REDRAWs for ever is left after so many. */
enum { MOST_OPENING_PAUSES = 1000 };

extern const Resumption kit16_resumption, kit8_resumption;

/* Each fills in its refusal and returns false. */
bool position_is_damaged(Error *err);
bool position_is_foreign(Error *err);
