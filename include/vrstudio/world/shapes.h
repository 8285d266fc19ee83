/* shapes.h: what each type of object is like, as a table. Lengths are world units from its position. */
#pragma once

#include "vrstudio/world/object.h"

/* Seen from the side on which the first three corners run anticlockwise, which (p2 - p0) x (p1 - p0) points
 * to. No corner repeats the one before. */
typedef struct {
    int index;  /* among the object's facets */
    int face;   /* which of the object's shades it has */
    int darker; /* steps down that shade's ramp; 0 unless the shape is round */
    int count;
    Vec3 corners[MOST_POINTS];
} Facet;

typedef enum { COLLISION_NONE, COLLISION_BOX } Collision;

typedef struct {
    int faces, points; /* how many shades and points it has */
    bool body;         /* it is built, where a sensor or a group is not */
    bool volume;       /* its faces close it in, and its size is its own on every axis */
    bool flat;         /* it has two sides, and wins a tie against one with volume */
    bool free_form;    /* its points may make it concave, or bend it */
    bool holder;       /* it has no shape of its own, but holds or shows others */
    Collision collision;
    /* Returns how many facets a round shape has. NULL for any other, which has one for each shade. */
    int (*facets)(const Object *object);
    /* Fills in the corners of facet->index; a flat object's are those of its first. NULL if it has no faces.
     */
    void (*outline)(const Object *object, Facet *facet);
    /* Returns the box around all that is drawn of it, which points or a tip can take beyond its own box. */
    Box (*bounds)(const Object *object);
} Shape;

extern const Shape shape_table[OBJECT_TYPE_COUNT];

static inline const Shape *shape_of(ObjectType type)
{
    return &shape_table[type];
}

/* How far down its ramp each side of a box is shaded, as if lit from above. */
extern const int side_darkness[DIRECTION_COUNT];

/* Returns how many facets to ask shape_facet for. */
static inline int shape_facet_count(const Object *object)
{
    const Shape *shape = shape_of(object->type);
    return shape->facets ? shape->facets(object) : shape->faces;
}

/* Returns the polygon that has so many points, from 3 to MOST_POINTS. */
ObjectType shape_with_points(int count);
