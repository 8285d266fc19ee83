/* survey.h: a first, rough look at an object, by its bounds alone. */
#pragma once

#include "camera.h"

enum { PICTURE_SIDES = 4 };

/* What a rectangle of the picture can show: the places with dot(normal, place) >= least, for
 * every side. */
typedef struct {
    struct {
        Vector normal;
        int64_t least;
    } sides[PICTURE_SIDES];
} Frustum;

Frustum frustum_of(const Camera *camera, Rect window);

/* Returns the greatest dot product of a direction with any point of a box. */
static inline int64_t box_extreme(Box box, Vector direction)
{
    return direction.x * (direction.x > 0 ? box.max.x : box.min.x) +
           direction.y * (direction.y > 0 ? box.max.y : box.min.y) +
           direction.z * (direction.z > 0 ? box.max.z : box.min.z);
}

/* Whether any of a box might be inside. */
static inline bool frustum_meets(const Frustum *frustum, Box box)
{
    bool meets = true;
    for (int side = 0; side < PICTURE_SIDES; side++)
        meets &= box_extreme(box, frustum->sides[side].normal) >= frustum->sides[side].least;
    return meets;
}

/* Returns the depth of a box's nearest corner, in fine units. */
static inline int32_t box_near(const Camera *camera, Box box)
{
    Vector back = vector_scale(camera->ahead, -1);
    return (int32_t)((dot(back, widened(camera->eye)) - box_extreme(box, back)) >> TRIG_BITS);
}

/* Returns a rectangle around the pixels whose middles a box may cover, or come within `margin` subpixels of.
 */
Rect box_window(const Camera *camera, Box box, int margin);
