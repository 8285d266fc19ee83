/* members.h: moving an animator's objects as one. */
#pragma once

#include "convoy.h"

/* Returns the box around the objects, of which there must be some. */
Box members_box(const Game *game, const Numbers *members);
/* Returns as much of a displacement as leaves the box in the area. */
Vec3 kept_in_area(Box box, Vec3 displacement);
/* Shortens the displacement of a convoy, and tells the obstacles; false if there were any. */
bool avoid_obstacles(const Convoy *convoy, Passage passage, Vec3 *displacement);
/* Moves an animator's members as one; false if anything was in the way. */
bool members_move(Game *game, int animator, Passage passage, Vec3 displacement);
