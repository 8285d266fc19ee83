/* facet.h: what the renderer asks about shapes, beyond shape.h. */
#pragma once

#include "vector.h"
#include "vrstudio/render/shape.h"

static inline Vector facet_normal(const Facet *facet)
{
    return normal_of(facet->corners[0], facet->corners[1], facet->corners[2]);
}

/* Whether it is in one plane, and neither dented nor crossed. */
bool facet_is_convex(const Facet *facet);

/* Whether a polygon's points are not all in a plane that the first three settle. */
bool shape_may_be_bent(const Object *object);
/* Returns the line or dot that a thin object is. */
Edge shape_stroke(const Object *object);

/* Whether it shows as a line or a dot: a line, a sensor, or a rectangle with no area. */
static inline bool shape_is_thin(const Object *object)
{
    if (object->type == OBJECT_RECTANGLE)
        return !object->size.x + !object->size.y + !object->size.z >= 2;
    return object->type == OBJECT_LINE || object->type == OBJECT_SENSOR;
}
