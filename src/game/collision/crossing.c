#include "crossing.h"

static bool is_before(Crossing a, Crossing b)
{
    return a.gap * b.travel < b.gap * a.travel;
}

/* The point is inside from the last near face that it passes to the first far one. */
bool crossing_find(Vec3 from, Vec3 way, Box box, Crossing *first)
{
    Crossing in = { AXIS_X, -1, 1 }, out = *first;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t below = box.min.axis[axis] - from.axis[axis], above = box.max.axis[axis] - from.axis[axis];
        int64_t travel = way.axis[axis];
        if (travel == 0 && (below >= 0 || above <= 0))
            return false;
        if (travel == 0)
            continue;
        Crossing near = { axis, travel > 0 ? below : -above, llabs(travel) };
        Crossing far = { axis, travel > 0 ? above : -below, llabs(travel) };
        in = is_before(in, near) ? near : in;
        out = is_before(far, out) ? far : out;
    }
    if (in.gap < 0 || !is_before(in, out))
        return false;
    *first = in;
    return true;
}
