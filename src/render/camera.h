/* camera.h: a viewpoint worked out into the numbers that drawing needs.
 *
 * Faces are never turned or projected. Instead each pixel has a ray, on the world's own axes, that is an
 * exact linear function of the pixel's column and row. Which side of a plane a ray passes, and how near it
 * meets one, are then linear too, and come from the world's whole numbers without rounding. So edges that are
 * in line, and faces that are in one plane, get the very same bits.
 *
 * Sizes, in bits: a place from the eye 25, a ray 45, a face's normal 35, nearness 62. */
#pragma once

#include "vector.h"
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
} Camera;

Camera camera_from(const Viewpoint *view);

/* Returns the place if it is within FARTHEST, or else the nearest that is. */
static inline Vec3 within_reach(Vec3 place)
{
    return vec3(clamp32(place.x, -FARTHEST, FARTHEST), clamp32(place.y, -FARTHEST, FARTHEST),
                clamp32(place.z, -FARTHEST, FARTHEST));
}

static inline Rect camera_picture(const Camera *camera)
{
    return (Rect){ 0, 0, camera->lens.width, camera->lens.height };
}

/* Returns the direction in which the eye sees a place, given from the eye. */
static inline Vector camera_sight(const Camera *camera, Vector place)
{
    return camera->lens.parallel ? camera->ahead : place;
}

/* Whether the eye sees the side that the normal points out of, of a plane through that place. */
static inline bool camera_faces(const Camera *camera, Vector normal, Vector place)
{
    return wide_dot(normal, camera_sight(camera, place)) < 0;
}

/* Returns each ray's dot product with the normal; a ray's start, if any, is measured from the place. */
static inline Gradient camera_along(const Camera *camera, Vector normal, Vector place)
{
    Vector ray = camera->ray;
    if (camera->lens.parallel)
        ray = vector_add(ray, vector_scale(place, -(1 << START_BITS)));
    return (Gradient){ wide_dot(normal, camera->ray_dx), wide_dot(normal, camera->ray_dy),
                       wide_dot(normal, ray) };
}

/* Returns what is positive for the rays that pass to the left of an edge which starts at that place. */
static inline Gradient camera_left_of(const Camera *camera, Vector place, Vector edge)
{
    return camera_along(camera, cross(camera_sight(camera, place), edge), place);
}

/* Returns what is positive for the rays that point below the horizon. */
Gradient camera_below_horizon(const Camera *camera);
/* Returns the nearness of a plane that faces the eye. */
Plane camera_plane(const Camera *camera, Vector normal, Vector place);
/* Returns the nearness of a Projected's depth, which with perspective must be a fine unit or more. */
int64_t camera_nearness(const Camera *camera, int64_t depth);
/* Returns the depth, in fine units, that has that nearness. */
int32_t camera_depth(const Camera *camera, int64_t nearness);

/* Returns what a step adds to a Projected. */
static inline Projected camera_project_step(const Camera *camera, Vector step)
{
    int64_t depth = dot(camera->ahead, step) >> (TRIG_BITS - DEPTH_BITS);
    return (Projected){ dot(camera->to_x, step), dot(camera->to_y, step), camera->lens.parallel ? 0 : depth,
                        depth };
}

/* Projects a place, given from the eye. */
static inline Projected camera_project(const Camera *camera, Vector place)
{
    Projected point = camera_project_step(camera, place);
    if (camera->lens.parallel) {
        point.w = PARALLEL_DEPTH << DEPTH_BITS;
        point.x += camera->lens.centre_x * point.w;
        point.y += camera->lens.centre_y * point.w;
    }
    return point;
}

static inline int64_t plane_at(const Plane *plane, int x, int y)
{
    return plane->at + plane->dy * y + plane->dx * x;
}
