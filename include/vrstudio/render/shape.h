/* shape.h: an object's faces and edges, in world units from its position. */
#pragma once

#include "vrstudio/world/object.h"

enum { MOST_EDGES = 12 };

/* Seen from the side on which the first three corners run anticlockwise, which (p2 - p0) x (p1 - p0) points
 * to. No corner repeats the one before. */
typedef struct {
    int face; /* which of the object's shades it has */
    int count;
    Vec3 corners[MOST_POINTS];
} Facet;

typedef struct {
    Vec3 from, to;
} Edge;

/* Lists the faces that have an area, whatever their shade, and returns how many. A flat object has two, back
 * to back; a line, sensor or group has none. */
int shape_facets(const Object *object, Facet facets[MOST_FACES]);
/* Lists each edge once and returns how many. An object that is only a dot has one, of no length. */
int shape_edges(const Object *object, Edge edges[MOST_EDGES]);
/* Returns the box around all that is drawn of it, which points or a tip can take beyond its own box. */
Box shape_bounds(const Object *object);
