/* region.h: a convex part of the picture, as what is left of a rectangle after straight cuts. No corner is
 * ever worked out, so a face that passes the eye needs no clipping. */
#pragma once

#include "camera.h"

enum { MOST_CUTS = 4, COLUMN_BITS = 24 };

/* The pixels of a row from `left` up to but not including `right`. */
typedef struct {
    int32_t left, right;
} Run;

/* A cut that is not level. In each row it passes before column (at + step * row) >> COLUMN_BITS. */
typedef struct {
    int64_t at, step;
} Border;

typedef struct {
    int32_t top, bottom; /* the first row, and the one after the last */
    Run columns;
    int lefts, rights;
    Border borders[MOST_CUTS]; /* the left ones from the start, and the right ones from the end */
} Region;

/* Makes the region the whole of a rectangle. */
void region_start(Region *region, Rect rect);
/* Keeps the pixels at which the gradient is positive. Its opposite would keep exactly the others. */
void region_cut(Region *region, const Gradient *keep);
/* Drops the rows, above and below, in which the borders have crossed; false if none are left. */
bool region_trim(Region *region);

/* Returns the region's pixels in one of its rows; there are none if left >= right. */
static inline Run region_run(const Region *region, int y)
{
    int64_t left = region->columns.left;
    int64_t right = region->columns.right;
    for (int i = 0; i < region->lefts; i++)
        left = max64(left, (region->borders[i].at + region->borders[i].step * y) >> COLUMN_BITS);
    for (int i = MOST_CUTS - region->rights; i < MOST_CUTS; i++)
        right = min64(right, (region->borders[i].at + region->borders[i].step * y) >> COLUMN_BITS);
    return left < right ? (Run){ (int32_t)left, (int32_t)right } : (Run){ 0, 0 };
}
