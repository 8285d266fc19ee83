#include "projection.h"

enum {
    RAY_GAIN = 1 << (RAY_BITS - TRIG_BITS),
    LONGEST_FOCAL = SUBPIXELS << 18,
    WIDEST = 256, /* the picture's size in focal lengths */

    /* Without perspective, the least cosine at which a plane is taken to be seen. */
    EDGE_ON = TRIG_ONE >> 12,

    /* Bits by which a turned frame's units are finer than the world's. */
    FINER = 6,
    MOST_FINER = 8,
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
                            .yaw = view->yaw,
                            .lens = within_limits(view->lens),
                            .right = vector(TRIG_ONE, 0, 0),
                            .up = vector(0, TRIG_ONE, 0),
                            .ahead = vector(0, 0, TRIG_ONE) };
    turn(&projector.ahead, &projector.right, view->yaw);
    turn(&projector.up, &projector.ahead, view->pitch);
    turn(&projector.right, &projector.up, view->roll);
    aim_rays(&projector);
    projector.deepening = projector.ahead;
    projector.origin = widened(projector.eye);

    const Lens *lens = &projector.lens;
    Vector ahead = lens->parallel ? vector(0, 0, 0) : projector.ahead;
    projector.to_x =
        vector_mix(projector.right, lens->focal_x, ahead, lens->centre_x, TRIG_ONE >> DEPTH_BITS);
    projector.to_y = vector_mix(projector.up, -lens->focal_y, ahead, lens->centre_y, TRIG_ONE >> DEPTH_BITS);
    return projector;
}

static inline Wide row_times(const Matrix *matrix, Axis row, Vector way)
{
    return wide_dot(matrix_row(matrix, row), way);
}

/* Returns what a way becomes, divided by 2 to that power. */
static inline Vector through(const Matrix *matrix, Vector way, int bits)
{
    return vector((int64_t)(row_times(matrix, AXIS_X, way) >> bits),
                  (int64_t)(row_times(matrix, AXIS_Y, way) >> bits),
                  (int64_t)(row_times(matrix, AXIS_Z, way) >> bits));
}

/* The rounding of `back` tells when the shift is long, so what the first try misses by is taken back too. */
static Vector eye_taken_back(Vec3 eye, const Affine *turn, int finer)
{
    const int64_t farthest = INT64_C(1) << 33;
    Vector way, missed;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        way.axis[axis] = ((int64_t)eye.axis[axis] * AFFINE_ONE - turn->shift[axis] * FINE) * (1 << finer);
    Vector own = through(&turn->back, way, 2 * AFFINE_BITS);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        missed.axis[axis] = (int64_t)(way.axis[axis] - row_times(&turn->forth, axis, own));
    own = vector_add(own, through(&turn->back, missed, 2 * AFFINE_BITS));
    return vector(limited(own.x, farthest), limited(own.y, farthest), limited(own.z, farthest));
}

void projector_turned(Projector *own, const Projector *projector, const Affine *turn)
{
    int64_t shrinking = 1;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        own->deepening.axis[axis] = dot(widened(turn->forth.to[axis]), projector->ahead) >> AFFINE_BITS;
        shrinking = max64(shrinking, vector_reach(widened(turn->back.to[axis])));
    }
    own->turned = true;
    own->finer = clamp32(FINER + AFFINE_BITS - bit_length(shrinking - 1), 0, MOST_FINER);
    own->origin = eye_taken_back(projector->eye, turn, own->finer);
    own->lens = projector->lens;
    int bits = AFFINE_BITS - own->finer;
    own->ray = through(&turn->back, projector->ray, bits);
    own->ray_dx = through(&turn->back, projector->ray_dx, bits);
    own->ray_dy = through(&turn->back, projector->ray_dy, bits);
    own->ahead = through(&turn->back, projector->ahead, bits + FINER);
}

Gradient projector_onwards(const Projector *projector, Vector per)
{
    if (projector->lens.parallel)
        return (Gradient){ .at = wide_dot(per, projector->ahead) * (RAY_GAIN << projector->turned * FINER) };
    return projector_along(projector, per, vector(0, 0, 0));
}

Gradient projector_below_horizon(const Projector *projector)
{
    return projector_onwards(projector, vector(0, -1, 0));
}

/* Each number is one quotient in which the normal's length cancels. A plane seen almost edge on is taken to
 * be a little less so, which keeps the quotients in range. */
Plane projector_plane(const Projector *projector, Vector normal, Vector place)
{
    enum { MOST_BITS = 61 };
    const Lens *lens = &projector->lens;
    int bits =
        !lens->parallel ? NEARNESS_BITS : PARALLEL_BITS + TRIG_BITS - START_BITS - projector->turned * FINER;
    Gradient rays = projector_along(projector, normal, place);
    Wide least = projector->turned
                     ? (gradient_reach(&rays, 2 * lens->width, lens->height) >> (MOST_BITS - bits)) + 1
                     : (Wide)vector_reach(normal) * (lens->parallel ? EDGE_ON : 1);
    Wide distance = wide_dot(normal, projector_sight(projector, place));
    if (distance > -least)
        distance = -least;
    Wide gain = INT64_C(1) << bits;
    return (Plane){ (int64_t)(rays.dx * gain / distance), (int64_t)(rays.dy * gain / distance),
                    (int64_t)(rays.at * gain / distance) };
}

/* A turned plane may be a few of its frame's units out of place, which matters less the further it is from
 * the eye. */
uint8_t projector_doubt(const Projector *projector, Vector normal, Vector place)
{
    enum { ERROR_BITS = 4, LEAST_SURE_BITS = 8, MOST_SURE_BITS = 32 };
    if (!projector->turned)
        return 0;
    if (projector->lens.parallel)
        return PARALLEL_DOUBT;
    int distance_bits = bit_length(magnitude(wide_dot(normal, place))) - bit_length(vector_reach(normal));
    return (uint8_t)(64 - clamp32(distance_bits - ERROR_BITS, LEAST_SURE_BITS, MOST_SURE_BITS));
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
