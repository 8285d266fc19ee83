/* area_solids.h: one area's objects as solids, kept in step with their states. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/game/solids.h"

typedef struct AreaSolids AreaSolids;

/* Returns the solids of an area, which are good until another area's are asked for. */
const Solids *solids_of_area(Game *game, int area_index);
/* As that, for the area that the player is in. */
const Solids *solids_here(Game *game);
/* Returns the object that one of those solids stands for. */
int object_of_solid(const Game *game, int solid);
/* Tells that object that an animator has run into it. */
void solid_collide(Game *game, int solid);
/* Tells it that the player has. */
void solid_touch(Game *game, int solid);
/* Returns the solid of an object in that area's list of objects. */
int solid_of_object(const Game *game, int object);
/* Brings an object's solid in step with its state. */
void solid_update(Game *game, int object);
/* Takes an object's solid away until its next solid_update. */
void solid_lift(Game *game, int object);
/* Returns one that holds no area yet, for area_solids_free. */
AreaSolids *area_solids_new(void);
/* Releases it. */
void area_solids_free(AreaSolids *area_solids);
/* Drops the solids, after the state has been reset or replaced. */
void area_solids_forget(Game *game);
