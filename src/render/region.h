/* region.h: a convex part of the picture, as what is left of a rectangle after straight cuts. No corner is
 * ever projected, so a face that passes the eye needs no clipping. */
#pragma once

#include "projection.h"

enum { MOST_CUTS = 6, MOST_SLABS = MOST_CUTS + 1, COLUMN_BITS = 24 };

/* The pixels of a row from `left` up to but not including `right`. */
typedef struct {
    int32_t left, right;
} Run;

/* A cut that is not level. In each row it passes before column (at + step * row) >> COLUMN_BITS. */
typedef struct {
    int64_t at, step;
} Border;

/* The cuts on one side. The first is the rectangle's own. */
typedef struct {
    int count;
    Border borders[MOST_CUTS + 1];
} Flank;

typedef struct {
    int32_t top, bottom; /* the first row, and the one after the last */
    Flank left, right;
} Region;

/* The pixels between two borders, in rows where they do not cross. */
typedef struct {
    int32_t top, bottom;
    Border left, right;
} Slab;

/* Makes the region the whole of a rectangle. */
void region_start(Region *region, Rect rect);
/* Keeps the pixels at which the gradient is positive. Its opposite would keep exactly the others. */
void region_cut(Region *region, const Gradient *keep);
/* Lists the region as slabs, from the top down, and returns how many. */
int region_slabs(const Region *region, Slab slabs[MOST_SLABS]);

static inline int64_t border_at(Border border, int y)
{
    return border.at + border.step * y;
}

/* Returns a slab's pixels in one of its rows, which may be none. */
static inline Run slab_run(const Slab *slab, int y)
{
    return (Run){ (int32_t)(border_at(slab->left, y) >> COLUMN_BITS),
                  (int32_t)(border_at(slab->right, y) >> COLUMN_BITS) };
}

/* Returns the part of a run, across or down, where `at + step * pixel` is positive: 0 to 0 if none. */
static inline Run positive_part(Run run, int64_t at, int64_t step)
{
    bool at_left = at + step * run.left > 0;
    bool at_right = at + step * (run.right - 1) > 0;
    if (at_left == at_right)
        return at_left ? run : (Run){ 0, 0 };
    if (at_left)
        return (Run){ run.left, (int32_t)((at - 1) / -step) + 1 };
    return (Run){ (int32_t)(-at / step) + 1, run.right };
}
