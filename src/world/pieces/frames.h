/* frames.h: the groups that a piece is given in place of those that stay behind, so that it stands as it did.
 */
#pragma once

#include "vrstudio/world/belongings.h"

/* Adds them to a piece from take_parts. */
void take_frames(const Belongings *belongings, World *piece);
/* Likewise, but it stands as it would if the ancestors of the object at that index were not turned. */
void take_frames_within(const Belongings *belongings, int root, World *piece);
/* Returns the indices of the groups that stay and decide how something taken is turned, for ARRAY_FREE. */
Numbers turners_left(const Belongings *belongings, const Area *area, const Numbers *parents);
/* Whether the object at an index is that group or has it for an ancestor. */
bool descends_from(const Numbers *parents, int index, int group);
