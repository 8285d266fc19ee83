/* placement.h: where something new appears in the area in view. */
#pragma once

#include "viewport.h"

/* Returns a box of that size with its corner on the grid: in sight and in nothing else if that can be, and
 * standing on something if that can be too. */
Box placement_in_view(Viewport *viewport, Vec3 size);
/* Returns the frame's box with every size changed in the proportion of `to` to `from`: at the same level,
 * about the same middle as nearly as the grid allows, and within the area if it fits. */
Box placement_scaled(const Viewport *viewport, const OwnFrame *frame, int32_t from, int32_t to);
/* Whether the area has room for the frame's box to become another. What already reaches out of it may. */
bool placement_fits(const Document *document, const OwnFrame *frame, Box to);
/* Returns `to`, raised or lowered onto the floor that is there if the box stood on a floor at `from`. */
Box placement_on_floor(const Document *document, Box from, Box to);
/* Returns the offset, in whole grid steps, to a place next to the box: on its right if there is room. */
Vec3 placement_beside(const Viewport *viewport, Box box);
