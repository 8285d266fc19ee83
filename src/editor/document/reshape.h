/* reshape.h: changing the shape of all that is selected, as one. */
#pragma once

#include "carry.h"
#include "document.h"
#include "vrstudio/world/belongings.h"

/* Whether anything selected has a size that can be changed on that axis of its frame. */
bool reshape_can_stretch(const Document *document, Axis axis);
/* Moves and stretches the selection from the box of a frame to another on the same axes. Its tracks go too.
 */
void reshape_stretch(const Document *document, Edit *edit, const OwnFrame *from, Box to);
/* Turns or mirrors the selection in its frame, by whole steps of the grid. */
void reshape_reorient(const Document *document, Edit *edit, const OwnFrame *from, Orientation orientation,
                      int32_t grid);
/* Returns what the haul does to tracks, which are square to the area. */
Carriage reshape_for_tracks(const Haul *haul);
/* Returns where a pulled edge lands: on the grid, or where it was if it is hardly pulled. */
int32_t grid_pull(int32_t edge, int32_t pull, int32_t grid);
