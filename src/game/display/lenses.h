/* lenses.h: instruments that show a second view. */
#pragma once

#include "vrstudio/game/compose.h"

/* Shows or hides the instrument at that index, if it is a lens. */
void lens_show(Game *game, int index, bool shown);
/* Gives what the instrument at that index last saw, borrowed; false unless it is a lens that is shown. */
bool lens_view(Game *game, int index, Scene *scene, Viewpoint *view);
/* Finds the object, or NOBODY, that a sight shows at a pixel of the test screen; false if none is there. */
bool lenses_pick(Game *game, ScreenPoint pixel, int *object);
/* Paints those that are shown onto the test screen. */
void lenses_paint(Game *game, int32_t moment, const Colors *colors, uint8_t *pixels);
