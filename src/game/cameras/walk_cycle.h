/* walk_cycle.h: footsteps, the head bob and the frames of a walk. */
#pragma once

#include "vrstudio/game/game.h"

/* Notes a walker's own step, in world units, and sounds a footstep if one falls in it. */
void walk_cycle_step(Game *game, Vec3 way);
/* Moves the head bob, the figure's frames and the following camera on by a frame. */
void walk_cycle_advance(Game *game);
