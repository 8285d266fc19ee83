/* lump.h: convex solids, and how one meets another. Lengths are in LUMP_PARTS of a world unit. */
#pragma once

#include "vrstudio/base/array.h"
#include "vrstudio/base/geometry.h"

enum {
    LUMP_PARTS = 256,
    LUMP_SKIN = 8, /* to overlap by no more is only to touch */
    NORMAL_BITS = 24,
    NORMAL_ONE = 1 << NORMAL_BITS,
    WHOLE_WAY = 1 << 24,
};

typedef struct {
    Vec3 normal;   /* outwards, of length NORMAL_ONE */
    int64_t reach; /* the greatest product of that with a point of the lump */
} LumpPlane;

/* A box needs only its bounds. Any other has the planes of its faces, and those that graze its outline as
 * seen along each axis. So it meets a box exactly; two lumps that come edge to edge may meet a little early.
 */
typedef struct {
    Box bounds;
    ARRAY(Vec3) points;
    ARRAY(LumpPlane) planes;
} Lump;

/* A lump on a straight path. */
typedef struct {
    const Lump *lump;
    Vec3 shift, way; /* from where it is to the start, and from there to the end */
    Vec3 margin;     /* to be kept along each axis */
    int32_t give;    /* it does not count as inside what it is no deeper in */
} Flight;

/* A plane of an obstacle, as a flight starts. */
typedef struct {
    Vec3 normal;
    int32_t gap;  /* beyond the margin; negative within it */
    bool inside;  /* the lump itself overlaps the obstacle */
    int32_t time; /* at which the gap closes, up to WHOLE_WAY */
} Parting;

/* What a lump takes up of an upright line, in world units, rounded outwards. */
typedef struct {
    int32_t bottom, top;
    Vec3 normal; /* of the top */
} Column;

/* Returns how far a step goes along a normal. */
static inline int32_t along_normal(Vec3 normal, Vec3 step)
{
    return (int32_t)(vec3_dot(normal, step) >> NORMAL_BITS);
}

/* Returns a place or a step, given in world units, in LUMP_PARTS. */
Vec3 lump_parts(Vec3 units);
/* Returns the lump of a box in world units. It owns nothing. */
Lump lump_of_box(Box box);
/* Returns the lump's furthest point in a direction. */
Vec3 lump_extreme(const Lump *lump, Vec3 direction);

/* Returns the plane that best parts them at the start; one that the lump itself is outside, if there is any.
 */
Parting lump_parting(const Flight *flight, const Lump *obstacle);
/* If the flight meets the obstacle before first->time, replaces *first and returns true. One that starts
 * within the margin meets it at once, unless it goes no deeper; one that starts inside never does. */
bool lump_meets(const Flight *flight, const Lump *obstacle, Parting *first);
/* Finds the column at an X and Z in world units; false if the line misses the lump. */
bool lump_column(const Lump *lump, Vec3 place, Column *column);
/* Returns the shortest distance between two, in world units. */
int32_t lump_distance(const Lump *a, const Lump *b);
