/* shape.h: an object's faces and edges, in world units from its position. */
#pragma once

#include "vrstudio/world/shapes.h"

enum { MOST_EDGES = 12 };

typedef struct {
    Vec3 from, to;
} Edge;

/* Lists the faces that have an area, whatever their shade, and returns how many. A flat object has two, back
 * to back; a line, sensor or group has none. */
int shape_facets(const Object *object, Facet facets[MOST_FACES]);
/* Lists each edge once and returns how many. An object that is only a dot has one, of no length. */
int shape_edges(const Object *object, Edge edges[MOST_EDGES]);
