/* reframe.h: an instance and its source that are in one turned group are turned by it once. When a move or a
 * copy parts them, each has that turn to itself, so the instance must undo what its source now shows of it.
 */
#pragma once

#include "vrstudio/world/standing.h"

/* Has an instance, which stood so, stay as it is though what it shows has been through a turn. */
void instance_undo_turn(Object *instance, const Standing *standing, const Affine *turn);
/* Does that for each instance in a piece of the world whose source has stayed behind. */
void reframe_instances(const World *world, Area *piece_area);
