/* entrances.h: an entrance that goes with an object keeps its place beside it. */
#pragma once

#include "vrstudio/base/affine.h"
#include "vrstudio/world/edit.h"
#include "vrstudio/world/transform.h"

/* Adds to the edit a move for each entrance whose object it has moved, stretched or given another `rot`,
 * unless it has placed that entrance itself. edit_commit does this. */
void entrances_follow(Edit *edit);
/* Takes the entrances of the area's objects at those indices through what object_reorient does to them, which
 * cannot be told afterwards from their boxes. */
void entrances_reorient(Edit *edit, int32_t area, const Numbers *indices, Orientation orientation, Box from,
                        Box to);
/* Takes an entrance through a turn. It stays upright. */
void entrance_turn(Entrance *entrance, const Affine *turn);
