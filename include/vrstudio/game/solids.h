/* solids.h: numbered boxes that things bump into, indexed so that those near a place are found at once. */
#pragma once

#include "vrstudio/world/object.h"

enum { NO_SOLID = -1 };

typedef struct {
    Box box;
    bool present;
    bool flat; /* a rectangle, line or polygon, which wins ties */
} Solid;

/* All zeros is an empty set. */
typedef struct {
    ARRAY(Solid) list;     /* the order settles ties */
    ARRAY(uint64_t) slabs; /* for each slice of each axis, a bit for every solid that reaches into it */
} Solids;

/* for (SolidSearch near = solids_near(solids, region); solids_next(&near);) ... near.index ... */
typedef struct {
    int index;
    const Solid *solid;

    const Solids *solids;
    Box region, slabs;
    int word;
    uint64_t bits;
} SolidSearch;

/* Returns the solid that a visible object makes; a group's is not present. */
Solid object_solid(const Object *object);

/* Makes the set hold that many solids, none of them present. */
void solids_reset(Solids *solids, int count);
/* Replaces one solid. */
void solids_set(Solids *solids, int index, Solid solid);
/* Releases the set and leaves it empty. */
void solids_free(Solids *solids);

/* Begins a search for the present solids that overlap or touch the region. */
SolidSearch solids_near(const Solids *solids, Box region);
/* Steps to the next one, in the order of the list; false when there are no more. */
bool solids_next(SolidSearch *search);
