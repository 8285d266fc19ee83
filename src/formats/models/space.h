/* space.h: points, boxes and placings in floating point, before they are fitted into an area. */
#pragma once

#include "vrstudio/base/array.h"
#include "vrstudio/base/geometry.h"

#include <math.h>

typedef union {
    struct {
        double x, y, z;
    };
    double axis[AXIS_COUNT];
} Point;

typedef ARRAY(Point) Points;

/* Where a module's three axes and its origin come to lie. */
typedef struct {
    Point axes[AXIS_COUNT], origin;
} Frame;

typedef struct {
    Point min, max;
    bool filled;
} Bounds;

static inline Point point(double x, double y, double z)
{
    return (Point){ .axis = { x, y, z } };
}

static inline Point point_of(Vec3 whole)
{
    return point(whole.x, whole.y, whole.z);
}

static inline Point point_add(Point a, Point b)
{
    return point(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Point point_scale(Point a, double factor)
{
    return point(a.x * factor, a.y * factor, a.z * factor);
}

static inline Point point_sub(Point a, Point b)
{
    return point_add(a, point_scale(b, -1));
}

static inline double point_dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Point point_cross(Point a, Point b)
{
    return point(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double point_length(Point a)
{
    return sqrt(point_dot(a, a));
}

/* Whether it is a number, and small enough to work with. */
static inline bool point_is_sound(Point a)
{
    return point_length(a) < 1e30;
}

/* Returns the nearest whole number within low..high; low for what is not a number. */
static inline int32_t nearest_within(double value, int32_t low, int32_t high)
{
    return (int32_t)lround(fmin(fmax(value, low), high));
}

/* Returns the nearest point whose coordinates are whole and within low..high. */
static inline Vec3 point_round(Point a, int32_t low, int32_t high)
{
    return vec3(nearest_within(a.x, low, high), nearest_within(a.y, low, high),
                nearest_within(a.z, low, high));
}

/* Returns the angle that has a sine and a cosine in that ratio, in whole degrees from 0 to 359. */
int32_t degrees_towards(double sine, double cosine);

/* Returns where a step in the frame's own space leads, without its origin. */
Point frame_step(const Frame *frame, Point step);
/* Returns where a point of the frame's own space lies. */
Point frame_place(const Frame *frame, Point place);
/* Returns the frame of something placed by `inner` in the space of `outer`. */
Frame frame_within(const Frame *outer, const Frame *inner);
/* Returns the frame that takes each place back, if the axes are at right angles to each other. */
Frame frame_undone(const Frame *frame);
/* Whether it turns right hands into left. */
bool frame_mirrors(const Frame *frame);

/* Widens the bounds to hold the point, if that is sound. */
void bounds_add(Bounds *bounds, Point place);
/* Returns the length of the longest side. */
double bounds_extent(Bounds bounds);

/* Returns a polygon's normal, as long as twice its area. With right-handed axes, the points run anticlockwise
 * from that side. */
Point polygon_normal(const Point *points, int count);
