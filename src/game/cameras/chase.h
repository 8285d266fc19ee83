/* chase.h: the camera that follows the player. A place is in fine units unless it is said not to be. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/render/scene.h"

/* Changes between the first and the third person. */
void chase_switch(Game *game);
/* Lets the camera out by a frame's worth. */
void chase_ease(Game *game);
/* Draws the camera in as far as the latest picture's scene needs, and returns its place in world units. */
Vec3 chase_place(Game *game, const Scene *scene, bool cut);
/* Returns the camera's place, or else the furthest one on the way there that has a clear line to the eye. */
Vec3 chase_keep_clear(const World *world, const Scene *scene, Vec3 eye, Vec3 camera);
