/* angles.h: between turns and the whole degrees of a `rot`. */
#pragma once

#include "vrstudio/base/affine.h"

/* Returns the pitch, yaw and roll that come nearest to it, each from -179 to 180 degrees. Scale is ignored.
 */
Vec3 turn_as_rot(const Affine *turn);
/* Returns the turn about the origin of a `rot`. */
Affine rot_as_turn(Vec3 rot);
/* Returns the same angle, from -179 to 180. */
int32_t degrees_wrapped(int32_t degrees);
