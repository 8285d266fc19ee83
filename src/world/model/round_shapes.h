/* round_shapes.h: the facets of the shapes that have more than shades, for the table in shapes.c. */
#pragma once

#include "vrstudio/world/shapes.h"

/* A box's corner is a number with a bit for each axis on which it is at the far end. */
extern const uint8_t side_corners[DIRECTION_COUNT][4];

/* A cylinder, cone, sphere or dome: a profile spun about its upright. */
int spun_facet_count(const Object *object);
void spun_outline(const Object *object, Facet *facet);
/* Finds three corners of a facet of its sides, and where those are when the sides are unrolled into a sheet:
 * across it in x and up it in y, in parts of the sheet, which has `sheet` of them each way. */
void spun_unrolled(const Object *object, int index, Vec3 corners[3], Vec3 unrolled[3], Vec3 *sheet);

/* A wedge, stairs or an arch: a row of upright slices. */
int sliced_facet_count(const Object *object);
void sliced_outline(const Object *object, Facet *facet);
