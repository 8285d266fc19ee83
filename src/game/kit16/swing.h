/* swing.h: turning a handle as far as obstacles allow. */
#pragma once

#include "convoy.h"

/* Returns where a handle's pivot is now. */
Vec3 handle_pivot(Game *game, int handle);
/* Adds to the pitch, yaw and roll of one of a lifted convoy's handles, in units of DEGREE; false if anything
 * was in the way. */
bool handle_swing(const Convoy *convoy, int handle, Vec3 by);
