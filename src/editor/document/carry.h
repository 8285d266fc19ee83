/* carry.h: moving, stretching, mirroring and turning by quarters, for objects that may stand at any angle. */
#pragma once

#include "poise.h"
#include "vrstudio/world/transform.h"

/* The frame's box becomes another on the same axes, and what is in it goes along. */
typedef struct {
    OwnFrame frame;
    Box to;
    const Orientation *turn; /* or NULL */
} Haul;

/* Does that to the objects of an area with those ids and to all within them. A part that is turned within
 * the frame cannot be skewed, so it grows along its own axes by as much as those are stretched. */
void objects_haul(Edit *edit, int32_t area, const Numbers *ids, const Haul *haul);
/* Likewise, with a haul or NULL for each of the area's objects. */
void objects_haul_each(Edit *edit, int32_t area, const Haul *const *hauls);
/* Returns the haul that moves anything by a step along the axes of a turn. */
Haul haul_by(const Affine *turn, Vec3 step);
/* Whether all it does is to move. */
bool haul_is_move(const Haul *haul);
/* Returns what a haul that has a `turn` does to the points of the area. */
Affine haul_as_motion(const Haul *haul);
/* Returns the `rot` that does to a reoriented shape what this did to the shape as it was. */
Vec3 reoriented_rot(Vec3 rot, Orientation orientation);
