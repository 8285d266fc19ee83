/* facets.h: all of a shape's facets at once. */
#pragma once

#include "vrstudio/render/shape.h"

enum { MOST_FACETS = MOST_SIDES * MOST_SIDES };

/* Lists those that have an area, and returns how many. There must be room for shape_facet_count. */
static inline int list_facets(const Object *object, Facet *facets)
{
    int count = 0;
    for (int i = 0; i < shape_facet_count(object); i++)
        count += shape_facet(object, i, &facets[count]);
    return count;
}
