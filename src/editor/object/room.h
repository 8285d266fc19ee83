/* room.h: where something new appears in the area in view. */
#pragma once

#include "vrstudio/base/geometry.h"
#include "vrstudio/editor/editor.h"

/* Returns a box of that size with its corner on the grid: in sight and in nothing else if that can be, and
 * standing on something if that can be too. */
Box room_in_view(Editor *editor, Vec3 size);
/* Returns `to`, raised or lowered onto the floor that is there if the box stood on a floor at `from`. */
Box room_on_floor(const Editor *editor, Box from, Box to);
/* Returns the offset, in whole grid steps, to a place next to the box: on its right if there is room. */
Vec3 room_beside(const Editor *editor, Box box);
