/* marks.h: lines over the picture. In a pass that does not paint they do nothing. */
#pragma once

#include "viewport.h"

/* Paints the edges of an object. */
void view_outline(Viewport *viewport, const Object *object, LineColors colors);
/* Paints the edges of an object as it stands. */
void view_outline_occupant(Viewport *viewport, const Occupant *occupant, LineColors colors);
/* Paints a person who stands at the entrance. */
void view_figure(Viewport *viewport, const Entrance *entrance, LineColors colors);
/* Paints the grid around the base of a box, and plumb lines from there to the ground. */
void view_grid(Viewport *viewport, Box box);
/* Paints a small square on a pixel. */
void view_knob(Viewport *viewport, ViewPixel at, int32_t size, uint32_t color);
/* Paints the ghosts, the highlight and the cross-hair. */
void view_paint_marks(Viewport *viewport);
