#include "space.h"

int32_t degrees_towards(double sine, double cosine)
{
    return floor_mod(nearest_within(atan2(sine, cosine) * 180 / acos(-1), -180, 180), 360);
}

Point frame_step(const Frame *frame, Point step)
{
    Point sum = point(0, 0, 0);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        sum = point_add(sum, point_scale(frame->axes[axis], step.axis[axis]));
    return sum;
}

Point frame_place(const Frame *frame, Point place)
{
    return point_add(frame->origin, frame_step(frame, place));
}

Frame frame_within(const Frame *outer, const Frame *inner)
{
    Frame frame = { .origin = frame_place(outer, inner->origin) };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        frame.axes[axis] = frame_step(outer, inner->axes[axis]);
    return frame;
}

Frame frame_undone(const Frame *frame)
{
    Frame back = { 0 };
    for (Axis from = AXIS_X; from < AXIS_COUNT; from++)
        for (Axis to = AXIS_X; to < AXIS_COUNT; to++)
            back.axes[to].axis[from] =
                frame->axes[from].axis[to] / point_dot(frame->axes[from], frame->axes[from]);
    back.origin = point_scale(frame_step(&back, frame->origin), -1);
    return back;
}

bool frame_mirrors(const Frame *frame)
{
    return point_dot(point_cross(frame->axes[AXIS_X], frame->axes[AXIS_Y]), frame->axes[AXIS_Z]) < 0;
}

void bounds_add(Bounds *bounds, Point place)
{
    if (!point_is_sound(place))
        return;
    if (!bounds->filled)
        *bounds = (Bounds){ place, place, true };
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        bounds->min.axis[axis] = fmin(bounds->min.axis[axis], place.axis[axis]);
        bounds->max.axis[axis] = fmax(bounds->max.axis[axis], place.axis[axis]);
    }
}

double bounds_extent(Bounds bounds)
{
    Point size = point_sub(bounds.max, bounds.min);
    return fmax(size.x, fmax(size.y, size.z));
}

Point polygon_normal(const Point *points, int count)
{
    Point sum = point(0, 0, 0);
    for (int i = 2; i < count; i++)
        sum =
            point_add(sum, point_cross(point_sub(points[i - 1], points[0]), point_sub(points[i], points[0])));
    return sum;
}
