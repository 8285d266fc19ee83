/* real.h: numbers with 32 bits on each side of the point, and vectors of them. Whatever could grow too large
 * stops at REAL_MOST instead, so that a few results can always be added. */
#pragma once

#include "vrstudio/base/geometry.h"

typedef int64_t Real;

#define REAL_ONE (INT64_C(1) << 32)
#define REAL_MOST (INT64_C(1) << 60)

typedef union {
    struct {
        Real x, y, z;
    };
    Real axis[AXIS_COUNT];
} Real3;

static inline Real real_limited(Wide value)
{
    return value > REAL_MOST ? REAL_MOST : value < -REAL_MOST ? -REAL_MOST : (Real)value;
}

static inline Real real_from(int32_t whole)
{
    return real_limited((Wide)whole * REAL_ONE);
}

/* Returns the nearest whole number. */
static inline int32_t real_round(Real value)
{
    return (int32_t)round_div(value, REAL_ONE);
}

/* Returns value * times / over, to the nearest; 0 if `over` is 0, and it is never negative. */
Real real_scale(Real value, Real times, Real over);

Real3 real3_from(Vec3 whole);
Vec3 real3_round(Real3 a);
Real3 real3_add(Real3 a, Real3 b);
Real3 real3_sub(Real3 a, Real3 b);
/* As real_scale, on each axis. */
Real3 real3_scale(Real3 a, Real times, Real over);
/* Returns the length in a straight line, rounded down. */
Real real3_length(Real3 a);
/* Returns a vector of that length in the same direction; one of no length stays so. */
Real3 real3_resized(Real3 a, Real length);
