/* view.h: when a picture is taken, and aiming in it. */
#pragma once

#include "vrstudio/game/game.h"

/* Makes a new picture due, and lets the player settle first. */
void scene_changed(Game *game);
/* Draws a picture if one is due. */
void view_update(Game *game);
/* Each aims at the pointer. */
void view_fire(Game *game, bool by_mouse);
void view_activate(Game *game);
