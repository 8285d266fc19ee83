/* projection.h: a viewpoint worked out into the numbers that drawing needs.
 *
 * Faces are never turned or projected. Instead each pixel has a ray, on the world's own axes, that is an
 * exact linear function of the pixel's column and row. Which side of a plane a ray passes, and how near it
 * meets one, are then linear too, and come from the world's whole numbers without rounding. So edges that are
 * in line, and faces that are in one plane, get the very same bits.
 *
 * A turned object is no exception: the eye and the rays are taken into its own frame instead.
 *
 * Sizes, in bits: a place from the eye 25, a ray 45, a face's normal 35, nearness 62. */
#pragma once

#include "vector.h"
#include "vrstudio/base/affine.h"
#include "vrstudio/render/viewpoint.h"

enum {
    DEPTH_BITS = 10, /* of a fine unit, in a Projected */
    START_BITS = 20, /* of a fine unit, in the start of a ray without perspective */
};

/* The value `at + dx * column + dy * row`. */
typedef struct {
    Wide dx, dy, at;
} Gradient;

/* How near a flat surface is at each pixel, in the same form: the greater, the nearer. */
typedef struct {
    int64_t dx, dy, at;
} Plane;

/* A point that shows at subpixel x / w, y / w if w is positive. */
typedef struct {
    int64_t x, y, w;
    int64_t depth;
} Projected;

typedef struct {
    Vec3 eye;
    Lens lens;               /* within its limits */
    Vector right, up, ahead; /* TRIG_ONE long */

    /* The ray through the top left pixel, and what a column and a row add to it. With perspective it is a
     * direction from the eye; without, it is where the ray starts, and its direction is `ahead`. */
    Vector ray, ray_dx, ray_dy;

    Vector to_x, to_y; /* turn a place from the eye into a Projected */

    Vector deepening;  /* a step's dot product with it is the depth that it adds, times TRIG_ONE */
    int32_t shrinking; /* the most units of this frame that make one of the world's */
} Projector;

Projector projector_from(const Viewpoint *view);
/* Returns it in the frame of an object that goes through a turn. That serves for faces, and not to project.
 */
Projector projector_turned(const Projector *projector, const Affine *turn);

/* Returns the place if it is within FARTHEST, or else the nearest that is. */
static inline Vec3 within_reach(Vec3 place)
{
    return vec3(clamp32(place.x, -FARTHEST, FARTHEST), clamp32(place.y, -FARTHEST, FARTHEST),
                clamp32(place.z, -FARTHEST, FARTHEST));
}

static inline Rect projector_picture(const Projector *projector)
{
    return (Rect){ 0, 0, projector->lens.width, projector->lens.height };
}

/* Returns the direction in which the eye sees a place, given from the eye. */
static inline Vector projector_sight(const Projector *projector, Vector place)
{
    return projector->lens.parallel ? projector->ahead : place;
}

/* Whether the eye sees the side that the normal points out of, of a plane through that place. */
static inline bool projector_faces(const Projector *projector, Vector normal, Vector place)
{
    return wide_dot(normal, projector_sight(projector, place)) < 0;
}

/* Returns each ray's dot product with the normal; a ray's start, if any, is measured from the place. */
static inline Gradient projector_along(const Projector *projector, Vector normal, Vector place)
{
    Vector ray = projector->ray;
    if (projector->lens.parallel)
        ray = vector_add(ray, vector_scale(place, -(1 << START_BITS)));
    return (Gradient){ wide_dot(normal, projector->ray_dx), wide_dot(normal, projector->ray_dy),
                       wide_dot(normal, ray) };
}

/* Returns what is positive for the rays that pass to the left of an edge which starts at that place. */
static inline Gradient projector_left_of(const Projector *projector, Vector place, Vector edge)
{
    return projector_along(projector, cross(projector_sight(projector, place), edge), place);
}

/* Returns what is positive for the rays that point below the horizon. */
Gradient projector_below_horizon(const Projector *projector);
/* Returns the nearness of a plane that faces the eye. */
Plane projector_plane(const Projector *projector, Vector normal, Vector place);
/* Returns the nearness of a Projected's depth, which with perspective must be a fine unit or more. */
int64_t projector_nearness(const Projector *projector, int64_t depth);
/* Returns the depth, in fine units, that has that nearness. */
int32_t projector_depth(const Projector *projector, int64_t nearness);

/* Returns what a step adds to a Projected. */
static inline Projected projector_project_step(const Projector *projector, Vector step)
{
    int64_t depth = dot(projector->ahead, step) >> (TRIG_BITS - DEPTH_BITS);
    return (Projected){ dot(projector->to_x, step), dot(projector->to_y, step),
                        projector->lens.parallel ? 0 : depth, depth };
}

/* Projects a place, given from the eye. */
static inline Projected projector_project(const Projector *projector, Vector place)
{
    Projected point = projector_project_step(projector, place);
    if (projector->lens.parallel) {
        point.w = PARALLEL_DEPTH << DEPTH_BITS;
        point.x += projector->lens.centre_x * point.w;
        point.y += projector->lens.centre_y * point.w;
    }
    return point;
}

static inline int64_t plane_at(const Plane *plane, int x, int y)
{
    return plane->at + plane->dy * y + plane->dx * x;
}
