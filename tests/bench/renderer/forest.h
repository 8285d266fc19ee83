/* forest.h: a world of 1,000 trees of 16 pieces, as instances of one or as plain copies. */
#pragma once

#include "vrstudio/base/geometry.h"

typedef struct {
    int bytes;   /* of its file */
    double load; /* milliseconds, from the file to the area's contents */
    double draw; /* milliseconds, from those to pixels */
} ForestCost;

/* Saves, loads and draws it, and returns the best times. */
ForestCost forest_cost(bool as_instances, Rect size);
