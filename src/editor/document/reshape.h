/* reshape.h: changing the shape of all that is selected, as one. */
#pragma once

#include "document.h"
#include "vrstudio/world/transform.h"

/* Whether anything selected has a size on that axis that can be changed. */
bool reshape_can_stretch(const Document *document, Axis axis);
/* Moves and stretches the selection from its own box to another. Its tracks go too. */
void reshape_stretch(const Document *document, Edit *edit, Box from, Box to);
/* Turns or mirrors the selection, whose box is `from`, by whole steps of the grid. */
void reshape_reorient(const Document *document, Edit *edit, Box from, Orientation orientation, int32_t grid);
/* Returns where a pulled edge lands: on the grid, or where it was if it is hardly pulled. */
int32_t grid_pull(int32_t edge, int32_t pull, int32_t grid);
