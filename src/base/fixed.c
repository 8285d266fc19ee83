#include "vrstudio/base/fixed.h"

/* Pi / 2 in units of TRIG_ONE. */
static const int64_t half_pi = 1686629713;

int64_t square_root(Wide value)
{
    int64_t root = 0;
    int top_bit = value >> 64 ? 62 : (63 - __builtin_clzll((uint64_t)value | 1)) / 2;
    for (int64_t bit = INT64_C(1) << top_bit; bit; bit >>= 1)
        if ((Wide)(root | bit) * (root | bit) <= value)
            root |= bit;
    return root;
}

Angle angle_from_degrees(int32_t degrees)
{
    return (Angle)round_div((int64_t)degrees * ANGLE_TURN, 360);
}

int32_t angle_to_degrees(Angle angle)
{
    return (int32_t)round_div((int64_t)angle * 360, ANGLE_TURN) % 360;
}

/* Taylor's series to the 15th power, by Horner's rule. */
static int32_t first_quarter_sin(int32_t angle)
{
    if (angle == ANGLE_QUARTER)
        return TRIG_ONE;
    int64_t x = round_div(angle * half_pi, ANGLE_QUARTER);
    int64_t x_squared = round_div(x * x, TRIG_ONE);
    int64_t sum = TRIG_ONE;
#pragma GCC unroll 7 /* to divide by constants */
    for (int64_t power = 15; power > 1; power -= 2)
        sum = TRIG_ONE - round_div(x_squared * sum, power * (power - 1) * TRIG_ONE);
    return (int32_t)round_div(x * sum, TRIG_ONE);
}

int32_t angle_sin(Angle angle)
{
    int32_t in_half = angle % ANGLE_HALF;
    int32_t size = first_quarter_sin(min32(in_half, ANGLE_HALF - in_half));
    return angle < ANGLE_HALF ? size : -size;
}

int32_t angle_cos(Angle angle)
{
    return angle_sin((Angle)(angle + ANGLE_QUARTER));
}

/* Halves the range again and again, by which side of its middle the direction lies on. */
Angle angle_towards(int64_t sine, int64_t cosine)
{
    if (sine == 0)
        return angle_from_degrees(cosine < 0 ? 180 : 0);
    int angle = sine < 0 ? ANGLE_HALF : 0;
    for (int step = ANGLE_QUARTER; step; step /= 2) {
        Angle middle = (Angle)(angle + step);
        if ((Wide)sine * angle_cos(middle) >= (Wide)cosine * angle_sin(middle))
            angle = middle;
    }
    return (Angle)angle;
}
