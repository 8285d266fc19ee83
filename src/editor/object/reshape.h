/* reshape.h: changing the shape of all that is selected, as one. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/edit.h"
#include "vrstudio/world/transform.h"

/* Whether anything selected has a size on that axis that can be changed. */
bool reshape_can_stretch(const Editor *editor, Axis axis);
/* Moves and stretches the selection from its own box to another. An entrance only moves. */
void reshape_stretch(const Editor *editor, Edit *edit, Box from, Box to);
/* Turns or mirrors the selection, whose box is `from`. */
void reshape_reorient(const Editor *editor, Edit *edit, Box from, Orientation orientation);
/* Returns where a pulled edge lands: on the grid, or where it was if it is hardly pulled. */
int32_t grid_pull(int32_t edge, int32_t pull, int32_t grid);
