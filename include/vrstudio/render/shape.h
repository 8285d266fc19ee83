/* shape.h: an object's faces and edges, in world units from its position. */
#pragma once

#include "vrstudio/world/shapes.h"

enum { MOST_EDGES = 12 };

typedef struct {
    Vec3 from, to;
} Edge;

/* Fills in one of the shape_facet_count facets, whatever its shade; false if it has no area. A flat object
 * has two, back to back; those of a line or sensor have no area. */
bool shape_facet(const Object *object, int index, Facet *facet);
/* Lists each edge once and returns how many. An object that is only a dot has one, of no length; a round
 * shape or a sprite has its box's. */
int shape_edges(const Object *object, Edge edges[MOST_EDGES]);
