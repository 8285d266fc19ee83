/* views.h: the ways of seeing a game other than straight from the player's eye. A place here is in fine units
 * unless it is said not to be. */
#pragma once

#include "../play.h"

/* camera.c */

/* Puts the person, the gait, the lights and the lenses as they are at the start. */
void views_reset(Game *game);
/* Returns the first running animator of this area that has a camera, or NULL. */
const Mover *scripted_camera(const Game *game);
/* Returns where a picture would now be taken from, if not in the third person. */
Stance camera_stance(const Game *game);
/* gait.c */

/* Notes a walker's own step, in world units, and sounds a footstep if one falls in it. */
void gait_step(Game *game, Vec3 way);
/* Moves the head bob, the figure's frames and the following camera on by a frame. */
void gait_advance(Game *game);

/* boom.c */

/* Changes between the first and the third person. */
void boom_switch(Game *game);
/* Lets the camera out by a frame's worth. */
void boom_ease(Game *game);
/* Draws the camera in as far as the latest picture's scene needs, and returns its place in world units. */
Vec3 boom_place(Game *game, const Scene *scene);
/* Returns the camera's place, or else the furthest one on the way there that has a clear line to the eye. */
Vec3 boom_keep_clear(const Scene *scene, Vec3 eye, Vec3 camera);

/* figure.c */

/* Returns the figure of a player whose eye is there, borrowed until the next call. */
const Scene *figure_scene(Game *game, Vec3 eye);
/* Returns how solid it is to a camera: 0 to FULLY_SOLID. */
int figure_solidity(const Game *game, Vec3 eye, Vec3 camera);

/* lenses.c */

/* Shows or hides the instrument at that index, if it is a lens. */
void lens_show(Game *game, int index, bool shown);
/* Finds the object, or NOBODY, that a sight shows at a pixel of the test screen; false if none is there. */
bool lenses_pick(Game *game, ScreenPoint pixel, int *object);
/* Paints those that are shown onto the test screen. */
void lenses_paint(Game *game, int32_t moment, const Colors *colors, uint8_t *pixels);
