#include "projection.h"

enum {
    RAY_GAIN = 16, /* a ray's step ahead is this many times TRIG_ONE */
    LONGEST_FOCAL = SUBPIXELS << 18,
    WIDEST = 256, /* the picture's size in focal lengths */

    /* With perspective, nearness is a ray's step ahead, shifted left by so many bits, over the depth. */
    NEARNESS_BITS = 18,
    /* Without, it is minus the depth, with so many bits to a fine unit. */
    PARALLEL_BITS = 22,
    /* Without perspective, the least cosine at which a plane is taken to be seen. */
    EDGE_ON = TRIG_ONE >> 12,
};

_Static_assert((int64_t)PARALLEL_DEPTH << START_BITS == (int64_t)RAY_GAIN * TRIG_ONE,
               "Both kinds of lens have the same steps from ray to ray");

static const int64_t nearness_by_depth = (int64_t)RAY_GAIN * TRIG_ONE << NEARNESS_BITS;

static Lens within_limits(Lens lens)
{
    lens.width = clamp32(lens.width, 0, MOST_VIEW_WIDTH);
    lens.height = clamp32(lens.height, 0, MOST_VIEW_HEIGHT);
    lens.focal_x = clamp32(lens.focal_x, max32(lens.width, 1) * SUBPIXELS / WIDEST, LONGEST_FOCAL);
    lens.focal_y = clamp32(lens.focal_y, max32(lens.height, 1) * SUBPIXELS / WIDEST, LONGEST_FOCAL);
    lens.centre_x = clamp32(lens.centre_x, 0, lens.width * SUBPIXELS);
    lens.centre_y = clamp32(lens.centre_y, 0, lens.height * SUBPIXELS);
    return lens;
}

/* Turns two axes in their plane, the first towards the second. */
static void turn(Vector *first, Vector *second, Angle angle)
{
    int64_t sine = angle_sin(angle);
    int64_t cosine = angle_cos(angle);
    Vector turned = vector_mix(*first, cosine, *second, sine, TRIG_ONE);
    *second = vector_mix(*second, cosine, *first, -sine, TRIG_ONE);
    *first = turned;
}

/* Rays pass a hair above and to the left of each pixel's middle. Round numbers would often put a corner
 * exactly on the middle, where each of the faces that meet there might leave the pixel to another. */
static void aim_rays(Projector *projector)
{
    enum { HAIRS = 1 << 10, HAIRS_LEFT = 709, HAIRS_UP = 431 }; /* to a subpixel */
    const Lens *lens = &projector->lens;
    projector->ray_dx = vector_divide(vector_scale(projector->right, RAY_GAIN * SUBPIXELS), lens->focal_x);
    projector->ray_dy = vector_divide(vector_scale(projector->up, -RAY_GAIN * SUBPIXELS), lens->focal_y);
    projector->ray =
        vector_mix(projector->ray_dx, (SUBPIXELS / 2 - lens->centre_x) * HAIRS - HAIRS_LEFT,
                   projector->ray_dy, (SUBPIXELS / 2 - lens->centre_y) * HAIRS - HAIRS_UP, SUBPIXELS * HAIRS);
    if (!lens->parallel)
        projector->ray = vector_add(projector->ray, vector_scale(projector->ahead, RAY_GAIN));
}

Projector projector_from(const Viewpoint *view)
{
    Projector projector = { .eye = within_reach(view->eye),
                            .lens = within_limits(view->lens),
                            .right = vector(TRIG_ONE, 0, 0),
                            .up = vector(0, TRIG_ONE, 0),
                            .ahead = vector(0, 0, TRIG_ONE) };
    turn(&projector.ahead, &projector.right, view->yaw);
    turn(&projector.up, &projector.ahead, view->pitch);
    turn(&projector.right, &projector.up, view->roll);
    aim_rays(&projector);
    projector.deepening = projector.ahead;
    projector.shrinking = 1;

    const Lens *lens = &projector.lens;
    Vector ahead = lens->parallel ? vector(0, 0, 0) : projector.ahead;
    projector.to_x =
        vector_mix(projector.right, lens->focal_x, ahead, lens->centre_x, TRIG_ONE >> DEPTH_BITS);
    projector.to_y = vector_mix(projector.up, -lens->focal_y, ahead, lens->centre_y, TRIG_ONE >> DEPTH_BITS);
    return projector;
}

static Vector taken_back(const Affine *turn, Vector way)
{
    Vector own;
    const Vec3 *to = turn->back.to;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++) {
        Vector entries = vector(to[AXIS_X].axis[row], to[AXIS_Y].axis[row], to[AXIS_Z].axis[row]);
        own.axis[row] = (int64_t)(wide_dot(entries, way) >> AFFINE_BITS);
    }
    return own;
}

Projector projector_turned(const Projector *projector, const Affine *turn)
{
    Projector own = { .eye = affine_unapply(turn, projector->eye, FINE),
                      .lens = projector->lens,
                      .ray = taken_back(turn, projector->ray),
                      .ray_dx = taken_back(turn, projector->ray_dx),
                      .ray_dy = taken_back(turn, projector->ray_dy),
                      .shrinking = 1 };
    if (own.lens.parallel)
        own.ahead = taken_back(turn, projector->ahead);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        own.deepening.axis[axis] = dot(widened(turn->forth.to[axis]), projector->ahead) >> AFFINE_BITS;
        own.shrinking =
            max32(own.shrinking, (int32_t)(vector_reach(widened(turn->back.to[axis])) >> (AFFINE_BITS - 1)));
    }
    return own;
}

Gradient projector_below_horizon(const Projector *projector)
{
    if (projector->lens.parallel)
        return (Gradient){ 0, 0, -projector->ahead.y };
    return (Gradient){ -projector->ray_dx.y, -projector->ray_dy.y, -projector->ray.y };
}

/* Each number is one quotient in which the normal's length cancels. A plane seen almost edge on is taken to
 * be a little less so, which keeps the quotients in range. */
Plane projector_plane(const Projector *projector, Vector normal, Vector place)
{
    bool parallel = projector->lens.parallel;
    Wide distance = wide_dot(normal, projector_sight(projector, place));
    Wide least = (Wide)vector_reach(normal) * (parallel ? EDGE_ON : 1) * projector->shrinking;
    if (distance > -least)
        distance = -least;
    Wide gain = INT64_C(1) << (parallel ? PARALLEL_BITS + TRIG_BITS - START_BITS : NEARNESS_BITS);
    Gradient rays = projector_along(projector, normal, place);
    return (Plane){ (int64_t)(rays.dx * gain / distance), (int64_t)(rays.dy * gain / distance),
                    (int64_t)(rays.at * gain / distance) };
}

int64_t projector_nearness(const Projector *projector, int64_t depth)
{
    if (projector->lens.parallel)
        return -depth * (1 << (PARALLEL_BITS - DEPTH_BITS));
    return (int64_t)(((Wide)nearness_by_depth << DEPTH_BITS) / depth);
}

int32_t projector_depth(const Projector *projector, int64_t nearness)
{
    int64_t depth = projector->lens.parallel ? round_div(-nearness, 1 << PARALLEL_BITS)
                                             : round_div(nearness_by_depth, max64(nearness, 1));
    return clamp32(depth, -4 * FARTHEST, 4 * FARTHEST);
}
