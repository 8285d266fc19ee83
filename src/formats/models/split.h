/* split.h: polygons of any number of points, cut into ones that our objects can hold. */
#pragma once

#include "space.h"
#include "vrstudio/world/object.h"

enum { MOST_POLYGON_POINTS = 1000 };

typedef struct {
    Point corners[MOST_POINTS];
    int indices[MOST_POINTS]; /* of those among the polygon's points */
    int count;
} Shard;

typedef ARRAY(Shard) Shards;

/* Returns shards that together cover a polygon, dented or not, and run the same way round, for ARRAY_FREE. */
Shards polygon_split(const Points *points);
