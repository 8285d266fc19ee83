/* vector.h: vectors of 64-bit numbers. It is for the caller to know that the results fit. */
#pragma once

#include "vrstudio/base/geometry.h"

typedef union {
    struct {
        int64_t x, y, z;
    };
    int64_t axis[AXIS_COUNT];
} Vector;

static inline Vector vector(int64_t x, int64_t y, int64_t z)
{
    return (Vector){ .x = x, .y = y, .z = z };
}

static inline Vector widened(Vec3 a)
{
    return vector(a.x, a.y, a.z);
}

static inline Vector vector_add(Vector a, Vector b)
{
    return vector(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vector vector_scale(Vector a, int64_t factor)
{
    return vector(a.x * factor, a.y * factor, a.z * factor);
}

/* Divides by a positive number, to the nearest. */
static inline Vector vector_divide(Vector a, int64_t divisor)
{
    return vector(round_div(a.x, divisor), round_div(a.y, divisor), round_div(a.z, divisor));
}

/* Returns (a * times_a + b * times_b) / divisor. */
static inline Vector vector_mix(Vector a, int64_t times_a, Vector b, int64_t times_b, int64_t divisor)
{
    return vector_divide(vector_add(vector_scale(a, times_a), vector_scale(b, times_b)), divisor);
}

static inline Vector cross(Vector a, Vector b)
{
    return vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline int64_t dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Wide wide_dot(Vector a, Vector b)
{
    return (Wide)a.x * b.x + (Wide)a.y * b.y + (Wide)a.z * b.z;
}

static inline int64_t min64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline Wide magnitude(Wide value)
{
    return value < 0 ? -value : value;
}

/* Returns how many bits a number that is not negative takes. */
static inline int bit_length(Wide value)
{
    uint64_t high = (uint64_t)(value >> 64);
    return high ? 128 - __builtin_clzll(high) : value ? 64 - __builtin_clzll((uint64_t)value) : 0;
}

/* Returns the size of the largest component. */
static inline int64_t vector_reach(Vector a)
{
    return max64(llabs(a.x), max64(llabs(a.y), llabs(a.z)));
}

/* Returns the value if it is within -limit..limit, or else the nearer end. */
static inline int64_t limited(Wide value, int64_t limit)
{
    return value < -limit ? -limit : value > limit ? limit : (int64_t)value;
}

/* Returns a direction out of the side from which the points run anticlockwise; 0 if they are in line. */
static inline Vector normal_of(Vec3 a, Vec3 b, Vec3 c)
{
    return cross(widened(vec3_sub(c, a)), widened(vec3_sub(b, a)));
}
