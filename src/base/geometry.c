#include "vrstudio/base/geometry.h"

Vec3 vec3_towards(Direction direction, int32_t length)
{
    Vec3 step = vec3(0, 0, 0);
    step.axis[direction_axis(direction)] = direction_sign(direction) * length;
    return step;
}

Vec3 box_centre(Box box)
{
    Vec3 size = box_size(box);
    return vec3_add(box.min, vec3(size.x / 2, size.y / 2, size.z / 2));
}

Box box_union(Box a, Box b)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        a.min.axis[axis] = min32(a.min.axis[axis], b.min.axis[axis]);
        a.max.axis[axis] = max32(a.max.axis[axis], b.max.axis[axis]);
    }
    return a;
}

bool box_contains(Box outer, Box inner)
{
    Box both = box_union(outer, inner);
    return vec3_equal(both.min, outer.min) && vec3_equal(both.max, outer.max);
}

bool rect_contains(Rect rect, int32_t x, int32_t y)
{
    return x >= rect.left && x < rect.left + rect.width && y >= rect.top && y < rect.top + rect.height;
}

Rect rect_intersect(Rect a, Rect b)
{
    int32_t left = max32(a.left, b.left);
    int32_t top = max32(a.top, b.top);
    int32_t right = min32(a.left + a.width, b.left + b.width);
    int32_t bottom = min32(a.top + a.height, b.top + b.height);
    return (Rect){ left, top, max32(0, right - left), max32(0, bottom - top) };
}

Rect rect_inset(Rect rect, int32_t margin)
{
    return (Rect){ rect.left + margin, rect.top + margin, rect.width - 2 * margin, rect.height - 2 * margin };
}
