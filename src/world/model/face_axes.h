/* face_axes.h: which way a picture lies on a facet. */
#pragma once

#include "vrstudio/base/real.h"
#include "vrstudio/world/shapes.h"

/* Each is REAL_ONE long. */
typedef struct {
    Real3 right, down;
} FaceAxes;

/* Returns three corners of a face that is not round, which look the way that it does if it has any area. */
Facet face_triangle(const Object *object, int face);
/* Returns the ways that a picture's rows and columns run, if it is turned by so many degrees. */
FaceAxes face_axes(const Facet *facet, int32_t turn, bool mirrored);
