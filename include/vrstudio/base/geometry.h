/* geometry.h: points, boxes and screen rectangles in whole units. X is right, Y is up and Z is ahead. */
#pragma once

#include "vrstudio/base/fixed.h"

#include <stdbool.h>
#include <stdlib.h>

typedef enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT } Axis;

/* In the order of a cuboid's faces and of a sensor's bits. */
typedef enum { MINUS_X, PLUS_X, MINUS_Y, PLUS_Y, MINUS_Z, PLUS_Z, DIRECTION_COUNT } Direction;

typedef union {
    struct {
        int32_t x, y, z;
    };
    int32_t axis[AXIS_COUNT];
} Vec3;

/* Both corners belong to it. */
typedef struct {
    Vec3 min, max;
} Box;

/* Pixels, with Y down from the top. */
typedef struct {
    int32_t left, top, width, height;
} Rect;

static inline Axis direction_axis(Direction direction)
{
    return (Axis)(direction / 2);
}

/* Returns -1 or 1. */
static inline int direction_sign(Direction direction)
{
    return direction % 2 ? 1 : -1;
}

static inline Direction direction_along(Axis axis, bool positive)
{
    return (Direction)(axis * 2 + positive);
}

static inline Direction direction_opposite(Direction direction)
{
    return (Direction)(direction ^ 1);
}

static inline Vec3 vec3(int32_t x, int32_t y, int32_t z)
{
    return (Vec3){ .axis = { x, y, z } };
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 vec3_scale(Vec3 a, int32_t factor)
{
    return vec3(a.x * factor, a.y * factor, a.z * factor);
}

static inline int64_t vec3_dot(Vec3 a, Vec3 b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

static inline bool vec3_equal(Vec3 a, Vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Returns |dx| + |dy| + |dz|, which is what Freescape means by distance. */
static inline int32_t vec3_distance(Vec3 a, Vec3 b)
{
    return abs(a.x - b.x) + abs(a.y - b.y) + abs(a.z - b.z);
}

/* Returns the box with that least corner and size. */
static inline Box box_at(Vec3 pos, Vec3 size)
{
    return (Box){ pos, vec3_add(pos, size) };
}

/* Returns the box of no size at a point. */
static inline Box box_of_point(Vec3 point)
{
    return (Box){ point, point };
}

static inline Vec3 box_size(Box box)
{
    return vec3_sub(box.max, box.min);
}

static inline Box box_offset(Box box, Vec3 step)
{
    return (Box){ vec3_add(box.min, step), vec3_add(box.max, step) };
}

/* Whether they share volume; touching is not overlapping. */
static inline bool box_overlaps(Box a, Box b)
{
    return a.min.x < b.max.x && a.max.x > b.min.x && a.min.y < b.max.y && a.max.y > b.min.y &&
           a.min.z < b.max.z && a.max.z > b.min.z;
}

/* Returns a step of that length in that direction. */
Vec3 vec3_towards(Direction direction, int32_t length);
/* Returns so many parts of a step, to the nearest; `whole` is positive. */
Vec3 vec3_part(Vec3 step, int32_t part, int32_t whole);
/* Returns the length of a step in a straight line, rounded down. */
int32_t vec3_length(Vec3 step);
/* Returns the box with so much more on every side. */
Box box_widened(Box box, int32_t margin);
/* Returns the middle, rounded down. */
Vec3 box_centre(Box box);
/* Returns the smallest box that holds both. */
Box box_union(Box a, Box b);
/* Returns the smallest box that holds the points, of which there must be some. */
Box box_of_points(const Vec3 *points, int count);
/* Returns the box that has those opposite corners. */
Box box_between(Vec3 a, Vec3 b);
/* Returns how far a box can go that way before it is level with another; negative if it already is. */
int32_t box_gap(Box box, Box other, Direction way);
/* Whether inner lies wholly within outer. */
bool box_contains(Box outer, Box inner);

/* Whether the pixel is one of the rectangle's. */
bool rect_contains(Rect rect, int32_t x, int32_t y);
/* Returns the pixels that both have; width or height is 0 if there are none. */
Rect rect_intersect(Rect a, Rect b);
/* Whether they share a pixel. */
bool rects_overlap(Rect a, Rect b);
/* Returns the rectangle with a margin taken from each side. */
Rect rect_inset(Rect rect, int32_t margin);
/* Returns what the rectangle becomes when its picture is given another size. Neighbours stay neighbours. */
Rect rect_resized(Rect rect, int32_t from_width, int32_t from_height, int32_t to_width, int32_t to_height);
