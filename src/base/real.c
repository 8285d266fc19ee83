#include "vrstudio/base/real.h"

Real real_scale(Real value, Real times, Real over)
{
    Wide product = (Wide)value * times;
    return over ? real_limited((product + (product < 0 ? -over : over) / 2) / over) : 0;
}

Real3 real3_from(Vec3 whole)
{
    return (Real3){ .axis = { real_from(whole.x), real_from(whole.y), real_from(whole.z) } };
}

Vec3 real3_round(Real3 a)
{
    return vec3(real_round(a.x), real_round(a.y), real_round(a.z));
}

Real3 real3_add(Real3 a, Real3 b)
{
    return (Real3){ .axis = { real_limited(a.x + b.x), real_limited(a.y + b.y), real_limited(a.z + b.z) } };
}

Real3 real3_sub(Real3 a, Real3 b)
{
    return real3_add(a, (Real3){ .axis = { -b.x, -b.y, -b.z } });
}

Real3 real3_scale(Real3 a, Real times, Real over)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        a.axis[axis] = real_scale(a.axis[axis], times, over);
    return a;
}

Real real3_length(Real3 a)
{
    return square_root((Wide)a.x * a.x + (Wide)a.y * a.y + (Wide)a.z * a.z);
}

Real3 real3_resized(Real3 a, Real length)
{
    return real3_scale(a, length, real3_length(a));
}
