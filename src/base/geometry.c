#include "vrstudio/base/geometry.h"

Vec3 vec3_towards(Direction direction, int32_t length)
{
    Vec3 step = vec3(0, 0, 0);
    step.axis[direction_axis(direction)] = direction_sign(direction) * length;
    return step;
}

Vec3 vec3_part(Vec3 step, int32_t part, int32_t whole)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        step.axis[axis] = (int32_t)round_div((int64_t)step.axis[axis] * part, whole);
    return step;
}

int32_t vec3_length(Vec3 step)
{
    return (int32_t)square_root(vec3_dot(step, step));
}

Box box_widened(Box box, int32_t margin)
{
    Vec3 all_round = vec3(margin, margin, margin);
    return (Box){ vec3_sub(box.min, all_round), vec3_add(box.max, all_round) };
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

Box box_of_points(const Vec3 *points, int count)
{
    Vec3 min = points[0], max = points[0];
    for (const Vec3 *point = points + 1; point < points + count; point++) {
        min = vec3(min32(min.x, point->x), min32(min.y, point->y), min32(min.z, point->z));
        max = vec3(max32(max.x, point->x), max32(max.y, point->y), max32(max.z, point->z));
    }
    return (Box){ min, max };
}

Box box_between(Vec3 a, Vec3 b)
{
    return box_union(box_of_point(a), box_of_point(b));
}

int32_t box_gap(Box box, Box other, Direction way)
{
    Axis axis = direction_axis(way);
    return direction_sign(way) > 0 ? other.min.axis[axis] - box.max.axis[axis]
                                   : box.min.axis[axis] - other.max.axis[axis];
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

bool rects_overlap(Rect a, Rect b)
{
    Rect shared = rect_intersect(a, b);
    return shared.width > 0 && shared.height > 0;
}

Rect rect_inset(Rect rect, int32_t margin)
{
    return (Rect){ rect.left + margin, rect.top + margin, rect.width - 2 * margin, rect.height - 2 * margin };
}

static int32_t scaled(int32_t value, int32_t from, int32_t to)
{
    return (int32_t)round_div((int64_t)value * to, from);
}

Rect rect_resized(Rect rect, int32_t from_width, int32_t from_height, int32_t to_width, int32_t to_height)
{
    int32_t left = scaled(rect.left, from_width, to_width);
    int32_t top = scaled(rect.top, from_height, to_height);
    int32_t right = scaled(rect.left + rect.width, from_width, to_width);
    int32_t bottom = scaled(rect.top + rect.height, from_height, to_height);
    return (Rect){ left, top, right - left, bottom - top };
}
