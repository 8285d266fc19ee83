/* ride.h: objects that carry and push the player. */
#pragma once

#include "vrstudio/game/game.h"

/* An object that moves further in one frame has jumped, and does not sweep the player before it. */
enum { LONGEST_SWEEP = 512 };

/* Carries or pushes the player along with boxes that are about to move, and whose solids are lifted. */
void ride_along(Game *game, const Numbers *members, Vec3 displacement);
