/* tethers.h: keeping instances where they belong while objects are moved. An instance shows its source as
 * that stands, so it would go wherever the source went, and twice as far if it were moved too. Its place is
 * noted beforehand, and it is brought there afterwards. */
#pragma once

#include "poise.h"

/* What a change does to an object. */
typedef enum {
    FATE_STAYS,
    FATE_CARRIED,
    FATE_EDITED, /* it is changed for its own sake, and its instances are to show all of that */
} Fate;

typedef struct {
    Vec3 pivot, witness; /* fine units: where its pivot is, and the middle of the first shape that it shows */
    Affine turn;         /* of that shape */
} Bearing;

typedef ARRAY(Bearing) Bearings;

typedef struct {
    int32_t area, id;
    int index;                    /* when it was noted */
    bool carried, source_carried; /* by the change */
    Bearing goal;                 /* at first, the one that it has */
    enum { HOLD_PIVOT, HOLD_WITNESS, HOLD_WITNESS_AND_TURN } hold;
    Box shown;  /* the box of what it showed, and */
    Vec3 pivot; /* its own `pivot`, which keeps its place in that */
} Tether;

typedef ARRAY(Tether) Tethers;

/* Returns a tether for each instance that is changed, or whose source is carried, given the fate of each
 * object of an area. It also pins the pivots that the change would disturb. */
Tethers tethers_tie(Edit *edit, int32_t area, const Fate *fates);
/* Brings each instance to its goal, and releases the list. */
void tethers_pull(Edit *edit, Tethers *tethers);
/* Returns the bearings of the objects at some indices, none of which is a group, for ARRAY_FREE. */
Bearings bearings_at(const World *world, const Area *area, const Numbers *indices);
/* Returns a bearing taken through a turn and a shift of the area. */
Bearing bearing_moved(const Bearing *bearing, const Affine *motion);
