/* projection.h: a viewpoint worked out into the numbers that drawing needs.
 *
 * Faces are never turned or projected. Instead each pixel has a ray, on the world's own axes, that is an
 * exact linear function of the pixel's column and row. Which side of a plane a ray passes, and how near it
 * meets one, are then linear too, and come from the world's whole numbers without rounding. So edges that are
 * in line, and faces that are in one plane, get the very same bits.
 *
 * For a turned object the eye and the rays are taken into its own frame. That does round, so the frame has
 * finer units, and its faces carry a doubt within which they tie with others.
 *
 * Sizes, in bits: a place from the eye 25, a ray 43, a face's normal 35, nearness 62. In a turned frame a
 * place has 34 and a ray 51. */
#pragma once

#include "vector.h"
#include "vrstudio/base/affine.h"
#include "vrstudio/render/viewpoint.h"

enum {
    DEPTH_BITS = 10, /* of a fine unit, in a Projected */
    START_BITS = 20, /* of a fine unit, in the start of a ray without perspective */
    RAY_BITS = 34,   /* a ray's step ahead is 2 to this power */

    /* With perspective, nearness is a ray's step ahead, shifted left by so many bits, over the depth. */
    NEARNESS_BITS = 18,
    /* Without, it is minus the depth, with so many bits to a fine unit. */
    PARALLEL_BITS = 22,

    PARALLEL_DOUBT = 1,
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
    Angle yaw;
    Lens lens;               /* within its limits */
    Vector right, up, ahead; /* TRIG_ONE long */

    /* The ray through the top left pixel, and what a column and a row add to it. With perspective it is a
     * direction from the eye; without, it is where the ray starts, and its direction is `ahead`. */
    Vector ray, ray_dx, ray_dy;

    Vector to_x, to_y; /* turn a place from the eye into a Projected */

    /* The frame that faces are given in. */
    bool turned;
    int finer;        /* a fine unit is 2 to this power of its units */
    Vector origin;    /* the eye */
    Vector deepening; /* a step's dot product with it is the depth that it adds, times TRIG_ONE << finer */
} Projector;

Projector projector_from(const Viewpoint *view);
/* Makes *own the same in the frame of an object that goes through a turn. It serves for faces, and not to
 * project. */
void projector_turned(Projector *own, const Projector *projector, const Affine *turn);

static inline Vector matrix_row(const Matrix *matrix, Axis row)
{
    return vector(matrix->to[AXIS_X].axis[row], matrix->to[AXIS_Y].axis[row], matrix->to[AXIS_Z].axis[row]);
}

/* Returns the way from the eye to a point in fine units. */
static inline Vector projector_place(const Projector *projector, Vector point)
{
    return vector_add(vector_scale(point, 1 << projector->finer), vector_scale(projector->origin, -1));
}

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

/* Returns the dot product of a vector with the way that each ray goes as its depth grows by 2 to the
 * RAY_BITS. */
Gradient projector_onwards(const Projector *projector, Vector per);
/* Returns what is positive for the rays that point below the horizon. */
Gradient projector_below_horizon(const Projector *projector);
/* Returns the nearness of a plane that faces the eye. */
Plane projector_plane(const Projector *projector, Vector normal, Vector place);
/* Returns 0 if that nearness is exact. Otherwise it is good to within itself shifted right by 64 less the
 * doubt, or with PARALLEL_DOUBT to a part of a fine unit. */
uint8_t projector_doubt(const Projector *projector, Vector normal, Vector place);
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

/* Returns more than the size of any value that it has in a picture of that size. */
static inline Wide gradient_reach(const Gradient *gradient, int32_t width, int32_t height)
{
    return magnitude(gradient->at) + magnitude(gradient->dx) * width + magnitude(gradient->dy) * height;
}

/* Returns it divided by 2 to that power, after which it must fit. */
static inline Plane gradient_narrowed(const Gradient *gradient, int bits)
{
    return (Plane){ (int64_t)(gradient->dx >> bits), (int64_t)(gradient->dy >> bits),
                    (int64_t)(gradient->at >> bits) };
}

static inline int64_t plane_at(const Plane *plane, int x, int y)
{
    return plane->at + plane->dy * y + plane->dx * x;
}
