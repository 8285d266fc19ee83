/* columns.h: what is under, over and round a point. */
#pragma once

#include "vrstudio/game/solids.h"

typedef struct {
    int solid; /* NO_SOLID for the endless floor */
    int32_t top;
    const Lump *lump; /* NULL unless the solid has a hull */
    Vec3 normal;      /* of that, there */
} Support;

/* for (ColumnSearch over = columns_between(solids, place, low, high); columns_next(&over);) ... over.column
 */
typedef struct {
    SolidSearch near;
    const Lump *lump; /* NULL for a box */
    Column column;

    Box line;
    int lumps_left;
} ColumnSearch;

/* Begins a search for all that overlaps or touches the upright line through a place, between two heights. */
ColumnSearch columns_between(const Solids *solids, Vec3 place, int32_t low, int32_t high);
/* Steps to the next; false when there are no more. */
bool columns_next(ColumnSearch *search);
/* Replaces a support by the top that has been found, if that is higher. */
void support_raise(Support *support, const ColumnSearch *found);
/* Returns the highest top at or below a point. */
Support support_under(const Solids *solids, Vec3 point);
/* Returns the highest top of one solid over a place, up to `limit`; or else INT32_MIN. */
int32_t solid_top(const Solid *solid, Vec3 place, int32_t limit);
/* Returns the lowest bottom of a solid that is above the point, or `limit` if that is lower. */
int32_t ceiling_over(const Solids *solids, Vec3 point, int32_t limit);
/* Returns the first solid over the point's X and Z with its top above the point and its bottom at or below
 * `head`, or NO_SOLID. */
int solid_around(const Solids *solids, Vec3 point, int32_t head);
