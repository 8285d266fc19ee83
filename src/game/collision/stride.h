/* stride.h: how a body moves where some solids are not boxes. Elsewhere the 1991 rules hold. */
#pragma once

#include "sweep.h"

enum {
    STRIDE = 8,                /* less than a body's margin */
    LONGEST_BEND = 4 * STRIDE, /* of a stride that is turned aside */
};

/* Returns how many strides a step takes. */
static inline int32_t strides_in(Vec3 step)
{
    return (vec3_length(step) + STRIDE - 1) / STRIDE;
}

/* Whether a move could bring the body near a solid that has a hull. */
bool stride_is_needed(const Body *body, const Solids *solids, Vec3 displacement);
/* As body_move. */
Move stride_move(Body *body, const Solids *solids, Vec3 displacement);
/* Returns what a walker would stand on, a step up at most, with its feet at that place. */
Support stride_ground(const Body *body, const Solids *solids, Vec3 feet);
/* Moves the body as far as walls allow, without climbing or falling. */
void stride_shove(Body *body, const Solids *solids, Vec3 displacement);
/* Returns how high a part of that solid a walker steps onto. */
int32_t stride_knee(const Body *body, const Solid *solid);
/* Returns the plane of the solid whose margin the body is deepest in, or else one with no negative gap. */
Parting stride_crowding(const Body *body, const Solid *solid);
/* Returns the least step that takes the body so much further from a plane, in LUMP_PARTS. A walker's is
 * level.
 */
Vec3 stride_away(const Body *body, Vec3 normal, int32_t distance);
