#include "vrstudio/base/affine.h"

#include <string.h>

enum {
    FARTHEST_POINT = 1 << 29, /* so that the size of any box fits 32 bits */
    RADIAN_DIVISOR = 1 << 10,
    RADIANS_IN_A_STEP = 2998453, /* of DEGREE's, times AFFINE_ONE and RADIAN_DIVISOR */
};

static const int64_t longest_shift = INT64_C(1) << (AFFINE_BITS + 23);

/* Of whole degrees, times AFFINE_ONE. An Angle would not do: 5 degrees is no whole number of those. */
static const int32_t sines[91] = {
    0,        292803,   585516,   878052,   1170319,  1462231,  1753697,  2044628,  2334937,  2624535,
    2913333,  3201244,  3488179,  3774052,  4058776,  4342263,  4624427,  4905183,  5184445,  5462127,
    5738146,  6012416,  6284856,  6555381,  6823909,  7090358,  7354647,  7616697,  7876426,  8133756,
    8388608,  8640905,  8890570,  9137527,  9381700,  9623016,  9861400,  10096781, 10329086, 10558244,
    10784187, 11006844, 11226149, 11442034, 11654434, 11863283, 12068519, 12270079, 12467901, 12661926,
    12852093, 13038346, 13220627, 13398880, 13573053, 13743091, 13908942, 14070557, 14227886, 14380881,
    14529495, 14673684, 14813402, 14948609, 15079262, 15205322, 15326749, 15443509, 15555564, 15662880,
    15765426, 15863169, 15956081, 16044131, 16127295, 16205546, 16278861, 16347217, 16410594, 16468971,
    16522332, 16570661, 16613941, 16652161, 16685309, 16713374, 16736348, 16754223, 16766996, 16774661,
    16777216
};

#define UNTURNED                                      \
    {                                                 \
        {                                             \
            { .x = AFFINE_ONE }, { .y = AFFINE_ONE }, \
            {                                         \
                .z = AFFINE_ONE                       \
            }                                         \
        }                                             \
    }

const Affine affine_none = { .forth = UNTURNED, .back = UNTURNED };

/* Takes off one factor of AFFINE_ONE, to the nearest. */
static int64_t reduced(int64_t product)
{
    return (product + AFFINE_ONE / 2) >> AFFINE_BITS;
}

static int32_t entry_of(int64_t product)
{
    return clamp32(reduced(product), -INT32_MAX, INT32_MAX);
}

static int64_t shift_of(Wide shift)
{
    return shift < -longest_shift ? -longest_shift : shift > longest_shift ? longest_shift : (int64_t)shift;
}

static int32_t sine_of(int32_t angle)
{
    enum { RIGHT_ANGLE = 90 * DEGREE };
    int32_t in_half = floor_mod(angle, 2 * RIGHT_ANGLE);
    int32_t acute = min32(in_half, 2 * RIGHT_ANGLE - in_half);
    int64_t sine = sines[acute / DEGREE], cosine = sines[90 - acute / DEGREE];
    int64_t rest = (int64_t)(acute % DEGREE) * RADIANS_IN_A_STEP / RADIAN_DIVISOR;
    int32_t size = (int32_t)(sine + reduced(rest * (cosine - reduced(rest * sine) / 2)));
    return floor_mod(angle, 4 * RIGHT_ANGLE) == in_half ? size : -size;
}

/* Turns two axes in their plane, the first towards the second. */
static void turn_axes(Vec3 *first, Vec3 *second, int32_t angle)
{
    if (angle == 0)
        return;
    int64_t sine = sine_of(angle), cosine = sine_of(angle + 90 * DEGREE);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int32_t a = first->axis[axis], b = second->axis[axis];
        first->axis[axis] = entry_of(a * cosine + b * sine);
        second->axis[axis] = entry_of(b * cosine - a * sine);
    }
}

Affine affine_turn(Vec3 rot)
{
    Affine turn = affine_none;
    Vec3 *to = turn.forth.to;
    turn_axes(&to[AXIS_Z], &to[AXIS_X], rot.y);
    turn_axes(&to[AXIS_Y], &to[AXIS_Z], rot.x);
    turn_axes(&to[AXIS_X], &to[AXIS_Y], rot.z);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        turn.back.to[axis] = vec3(to[AXIS_X].axis[axis], to[AXIS_Y].axis[axis], to[AXIS_Z].axis[axis]);
    return turn;
}

Affine affine_scaling(Vec3 percent)
{
    Affine scaling = affine_none;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t factor = max32(percent.axis[axis], 1);
        scaling.forth.to[axis].axis[axis] = clamp32(round_div(factor * AFFINE_ONE, FULL_SCALE), 1, INT32_MAX);
        scaling.back.to[axis].axis[axis] = (int32_t)round_div((int64_t)FULL_SCALE * AFFINE_ONE, factor);
    }
    return scaling;
}

/* One coordinate of what a step becomes, times AFFINE_ONE. */
static Wide row_times(const Matrix *matrix, Axis row, int64_t x, int64_t y, int64_t z)
{
    return (Wide)matrix->to[AXIS_X].axis[row] * x + (Wide)matrix->to[AXIS_Y].axis[row] * y +
           (Wide)matrix->to[AXIS_Z].axis[row] * z;
}

static int32_t coordinate_of(Wide product, int bits, int32_t limit)
{
    Wide whole = (product + ((Wide)1 << (bits - 1))) >> bits;
    return whole < -limit ? -limit : whole > limit ? limit : (int32_t)whole;
}

Vec3 matrix_apply(const Matrix *matrix, Vec3 step)
{
    Vec3 result;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        result.axis[row] =
            coordinate_of(row_times(matrix, row, step.x, step.y, step.z), AFFINE_BITS, INT32_MAX);
    return result;
}

static Matrix matrix_then(const Matrix *first, const Matrix *second)
{
    Matrix both;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        both.to[axis] = matrix_apply(second, first->to[axis]);
    return both;
}

Affine affine_about(const Affine *affine, Vec3 pivot, int32_t parts)
{
    Affine about = *affine;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++) {
        Wide strayed = row_times(&affine->forth, row, pivot.x, pivot.y, pivot.z);
        about.shift[row] = shift_of((Wide)pivot.axis[row] * AFFINE_ONE - strayed) / parts;
    }
    return about;
}

Affine affine_shifted(const Affine *affine, Vec3 step, int32_t parts)
{
    Affine shifted = *affine;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        shifted.shift[row] = shift_of(affine->shift[row] + (int64_t)step.axis[row] * (AFFINE_ONE / parts));
    return shifted;
}

static int64_t shift_through(const Matrix *matrix, Axis row, const int64_t shift[AXIS_COUNT])
{
    return (int64_t)(row_times(matrix, row, shift[AXIS_X], shift[AXIS_Y], shift[AXIS_Z]) >> AFFINE_BITS);
}

Affine affine_then(const Affine *first, const Affine *second)
{
    Affine both = { .forth = matrix_then(&first->forth, &second->forth),
                    .back = matrix_then(&second->back, &first->back) };
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        both.shift[row] = shift_of(shift_through(&second->forth, row, first->shift) + second->shift[row]);
    return both;
}

Affine affine_inverse(const Affine *affine)
{
    Affine inverse = { .forth = affine->back, .back = affine->forth };
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        inverse.shift[row] = shift_of(-shift_through(&affine->back, row, affine->shift));
    return inverse;
}

bool affine_is_shift(const Affine *affine)
{
    return !memcmp(&affine->forth, &affine_none.forth, sizeof(Matrix)) &&
           (affine->shift[AXIS_X] | affine->shift[AXIS_Y] | affine->shift[AXIS_Z]) % AFFINE_ONE == 0;
}

bool affine_has_overflowed(const Affine *affine)
{
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        for (Axis column = AXIS_X; column < AXIS_COUNT; column++)
            if (abs(affine->forth.to[column].axis[row]) == INT32_MAX ||
                abs(affine->back.to[column].axis[row]) == INT32_MAX)
                return true;
    return false;
}

Vec3 affine_apply(const Affine *affine, Vec3 point, int32_t parts)
{
    Vec3 result;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++) {
        Wide product = row_times(&affine->forth, row, point.x, point.y, point.z);
        result.axis[row] = coordinate_of(product + affine->shift[row] * parts, AFFINE_BITS, FARTHEST_POINT);
    }
    return result;
}

Vec3 affine_unapply(const Affine *affine, Vec3 point, int32_t parts)
{
    int64_t way[AXIS_COUNT];
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        way[row] = (int64_t)point.axis[row] * AFFINE_ONE - affine->shift[row] * parts;
    Vec3 result;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++)
        result.axis[row] = coordinate_of(row_times(&affine->back, row, way[AXIS_X], way[AXIS_Y], way[AXIS_Z]),
                                         2 * AFFINE_BITS, FARTHEST_POINT);
    return result;
}

/* The corners of a box are well within 30 bits, so the sums fit 64. */
Box affine_bounds(const Affine *affine, Box box, int32_t parts)
{
    Box bounds;
    for (Axis row = AXIS_X; row < AXIS_COUNT; row++) {
        int64_t least = affine->shift[row] * parts, most = least;
        for (Axis column = AXIS_X; column < AXIS_COUNT; column++) {
            int64_t entry = affine->forth.to[column].axis[row];
            least += entry * (entry < 0 ? box.max : box.min).axis[column];
            most += entry * (entry < 0 ? box.min : box.max).axis[column];
        }
        bounds.min.axis[row] = clamp32(least >> AFFINE_BITS, -FARTHEST_POINT, FARTHEST_POINT);
        bounds.max.axis[row] = clamp32(-(-most >> AFFINE_BITS), -FARTHEST_POINT, FARTHEST_POINT);
    }
    return bounds;
}
