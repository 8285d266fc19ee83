/* fixed.h: whole-number arithmetic and angles, with the same bits on every machine. */
#pragma once

#include <stdint.h>

__extension__ typedef __int128 Wide;

/* 65536 to a full turn. */
typedef uint16_t Angle;

enum { ANGLE_QUARTER = 1 << 14, ANGLE_HALF = 2 * ANGLE_QUARTER, ANGLE_TURN = 4 * ANGLE_QUARTER };
enum { DEGREE = 100 }; /* play and turns keep angles in hundredths of a degree */
enum { TRIG_BITS = 30, TRIG_ONE = 1 << TRIG_BITS };

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

/* Returns the value if it is within low..high, or else the nearer end. */
static inline int32_t clamp32(int64_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : (int32_t)value;
}

/* Returns -1, 0 or 1. */
static inline int sign_of(int64_t value)
{
    return (value > 0) - (value < 0);
}

/* Divides by a positive number, rounding towards minus infinity. */
static inline int64_t floor_div(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Returns the remainder of floor_div, which is never negative. */
static inline int32_t floor_mod(int64_t value, int32_t divisor)
{
    return (int32_t)(value - floor_div(value, divisor) * divisor);
}

/* Divides by a positive number, to the nearest; halves go up. */
static inline int64_t round_div(int64_t value, int64_t divisor)
{
    return floor_div(value + divisor / 2, divisor);
}

/* Returns the square root of a value that is not negative, rounded down. */
int64_t square_root(Wide value);

/* Returns the angle nearest to any whole number of degrees. */
Angle angle_from_degrees(int32_t degrees);
/* Returns the nearest whole degrees, 0 to 359. */
int32_t angle_to_degrees(Angle angle);
/* Returns the sine in units of TRIG_ONE: exact at quarter turns, and within 4 units elsewhere. */
int32_t angle_sin(Angle angle);
/* Returns the cosine, as angle_sin. */
int32_t angle_cos(Angle angle);
/* Returns the angle whose sine and cosine are in the proportion given, as atan2 does; 0 if both are 0. */
Angle angle_towards(int64_t sine, int64_t cosine);
