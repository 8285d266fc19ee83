/* solids.h: numbered shapes that things bump into, indexed so that those near a place are found at once. */
#pragma once

#include "vrstudio/world/hull.h"

enum { NO_SOLID = -1 };

typedef struct {
    Box box;
    bool present;
    bool flat;     /* a rectangle, line or polygon, which wins ties */
    bool yields;   /* to animators */
    bool passable; /* only solids_passed finds it */
    Hull *hull;    /* NULL if it is its box; the set that it is put in owns this */
} Solid;

typedef struct {
    Box box;
    int32_t solid; /* NO_SOLID unless it is a leaf */
} SolidNode;

/* All zeros is an empty set. */
typedef struct {
    ARRAY(Solid) list; /* the order settles ties */

    ARRAY(SolidNode) nodes;
    Numbers leaves; /* the node of each solid */
    Numbers found;  /* by the latest search */
    int hulls;      /* how many solids have one */
    int moves;      /* since the tree was built */
} Solids;

/* for (SolidSearch near = solids_near(solids, region); solids_next(&near);) ... near.index ... */
typedef struct {
    int index;
    const Solid *solid;

    const Solids *solids;
    int taken, count;
} SolidSearch;

/* The part of a thick line that is within a region. */
typedef struct {
    Vec3 from, way;
    Vec3 width; /* on each side of the line */
    Box region;

    int index; /* of the solid that was found last */
    int node;  /* 0 before the first */
} SolidRay;

/* Returns the solid that a visible object makes at a place, with a turn that may be NULL; a group's is not
 * present. */
Solid object_solid(const World *world, const Object *object, Vec3 pos, const Affine *turn);
/* Returns its lumps, borrowed from it or from `box`. */
Lumps solid_lumps(const Solid *solid, Lump *box);
/* Returns how deep in another it would be after a step, in LUMP_PARTS; 0 if they would at most touch. */
int32_t solid_depth(const Solid *solid, Vec3 step, const Solid *other);

/* Makes the set hold a copy of those solids. */
void solids_fill(Solids *solids, const Solid *list, int count);
/* Replaces one solid. */
void solids_set(Solids *solids, int index, Solid solid);
/* Releases the set and leaves it empty. */
void solids_free(Solids *solids);

/* Begins a search for the present solids that overlap or touch the region, and ends the one before. */
SolidSearch solids_near(const Solids *solids, Box region);
/* As that, for the passable ones. */
SolidSearch solids_passed(const Solids *solids, Box region);
/* Steps to the next one, in the order of the list; false when there are no more. */
bool solids_next(SolidSearch *search);
/* Whether a present solid with a hull overlaps or touches the region. It ends any search. */
bool solids_have_hull(const Solids *solids, Box region);
/* Steps to the next present solid that the ray may touch, in no useful order; false when there are no more.
 */
bool solids_along(const Solids *solids, SolidRay *ray);
