/* ride.h: objects that carry and push the player. */
#pragma once

#include "vrstudio/game/game.h"

/* Carries or pushes the player along with objects that are about to move, and whose solids are lifted. */
void ride_along(Game *game, const Numbers *members, Vec3 displacement);
