/* starting_points.h: what a new 16-bit world can begin as. Each can be played at once. */
#pragma once

#include "vrstudio/world/world.h"

typedef struct {
    const char *name;    /* short enough for a choice */
    const char *title;   /* in the opening list */
    const char *caption; /* a sentence or two */
    const char *asset;   /* NULL for the empty world */
} StartingPoint;

enum { STARTING_POINT_COUNT = 4 };

/* The empty world is first. */
extern const StartingPoint starting_points[STARTING_POINT_COUNT];

/* Returns its world, for the caller to pass to world_free. */
World starting_point_world(const StartingPoint *point);
