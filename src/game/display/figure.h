/* figure.h: the player's figure. Places are in fine units. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/render/scene.h"

/* Returns the figure of a player whose eye is there, borrowed until the next call. */
const Scene *figure_scene(Game *game, Vec3 eye, Angle yaw);
/* Returns how solid it is to a camera: 0 to FULLY_SOLID. */
int figure_solidity(const Game *game, Vec3 eye, Vec3 camera);
