/* frustum.h: a first, rough look at an object, by its bounds alone. */
#pragma once

#include "projection.h"

enum { PICTURE_SIDES = 4 };

/* Measures how far a box reaches beyond a plane, in units of its own. Each number of the box's two corners
 * has a weight, which is 0 for those of the corner that reaches least. */
typedef struct {
    Vector of_min, of_max;
    int64_t offset;
} FrustumPlane;

/* What a rectangle of the picture can show. */
typedef struct {
    FrustumPlane sides[PICTURE_SIDES]; /* inwards */
    FrustumPlane back;                 /* from the eye, the way it does not look */
} Frustum;

Frustum frustum_of(const Projector *projector, Rect window);

static inline int64_t frustum_plane_reach(const FrustumPlane *plane_of_frustum, const Box *box)
{
    return dot(plane_of_frustum->of_min, widened(box->min)) +
           dot(plane_of_frustum->of_max, widened(box->max)) + plane_of_frustum->offset;
}

/* Whether any of a box might be inside. */
static inline bool frustum_meets(const Frustum *frustum, const Box *box)
{
    for (int side = 0; side < PICTURE_SIDES; side += 2)
        if ((frustum_plane_reach(&frustum->sides[side], box) |
             frustum_plane_reach(&frustum->sides[side + 1], box)) < 0)
            return false;
    return true;
}

/* Returns the depth of a box's nearest corner, in fine units. */
static inline int32_t frustum_near(const Frustum *frustum, const Box *box)
{
    return (int32_t)(-frustum_plane_reach(&frustum->back, box) >> TRIG_BITS);
}

/* Returns a rectangle around the window's pixels whose middles a box may cover or be within `margin`
 * subpixels of. */
Rect box_window(const Projector *projector, Rect window, const Box *box, int margin);
