/* scenery.h: the latest picture's objects as a scene, which is kept from one picture to the next. */
#pragma once

#include "vrstudio/game/compose.h"

/* None of it affects play: the scene is always what listing the area afresh would give. */
typedef struct {
    Scene scene;
    const Numbers *objects; /* the area's, by rank; NULL if they are yet to be listed */
    Numbers ranks;          /* by object: 0, or 1 + its place among those */
    Numbers restless;       /* the ranks whose items are out of date, or depend on the moment */
    Bytes is_restless;      /* by rank */
    int32_t moment;         /* that the scene shows, or MOMENT_NOW if something has changed since */
} Scenery;

/* Returns the scene at a moment on the way to the latest picture. */
Scene *scenery_at(Game *game, int32_t moment);
/* Tells that a picture has been taken. */
void scenery_note_picture(Game *game);
/* Tells that an object looks different. */
void scenery_stir(Game *game, int object);
/* Tells that any of them may, after the state has been reset or replaced. */
void scenery_forget(Game *game);
/* Releases all that it owns. */
void scenery_free(Scenery *scenery);
