/* crossing.h: where a straight move first enters a box, worked out exactly. */
#pragma once

#include "vrstudio/base/geometry.h"

/* The moment `gap / travel` of a move, at which it passes a face. */
typedef struct {
    Axis axis;
    int64_t gap, travel; /* along that axis; neither is negative */
} Crossing;

/* The moment at which a move is over. */
#define END_OF_MOVE ((Crossing){ AXIS_X, 1, 1 })

/* If a point that goes from there by `way` gets strictly inside the box before the moment *first, replaces
 * that and returns true. One that starts inside does not enter. */
bool crossing_find(Vec3 from, Vec3 way, Box box, Crossing *first);
