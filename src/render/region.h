/* region.h: a convex part of the picture, as what is left of a rectangle after straight cuts. No corner is
 * ever projected, so a face that passes the eye needs no clipping. */
#pragma once

#include "projection.h"

enum { MOST_CUTS = 6, MOST_SLABS = MOST_CUTS + 1, COLUMN_BITS = 24, WHOLE_COLUMN = 1 << COLUMN_BITS };

/* The pixels of a row from `left` up to but not including `right`. */
typedef struct {
    int32_t left, right;
} Run;

/* A cut that is not level. In each row it passes before column (at + step * row) >> COLUMN_BITS. */
typedef struct {
    int64_t at, step;
} Border;

/* A straight line, and which side of it is cut away. The other side's is the same but for the lowest bit. */
typedef struct {
    enum { CUT_LEFT, CUT_RIGHT, CUT_ABOVE, CUT_BELOW } side;
    Border border; /* if it is level, `at` is the row that it passes before */
} Cut;

/* The cuts on one side. The first is the rectangle's own. */
typedef struct {
    int count;
    Border borders[MOST_CUTS + 1];
} Flank;

typedef struct {
    int32_t top, bottom; /* the first row, and the one after the last */
    Flank flanks[2];     /* left and right */
} Region;

/* The pixels between two borders, in rows where they do not cross. */
typedef struct {
    int32_t top, bottom;
    Border left, right;
} Slab;

/* Returns the cut that keeps the pixels at which a gradient is positive. Its opposite would keep exactly the
 * others. */
Cut cut_keeping(const Gradient *keep);

/* The same, and quicker, for a gradient that fits in a Plane. */
static inline Cut cut_keeping_narrow(Plane keep)
{
    enum { FAR_OFF_BITS = 37 };
    uint64_t dx = (uint64_t)llabs(keep.dx), dy = (uint64_t)llabs(keep.dy), at = (uint64_t)llabs(keep.at);
    if (dx <= (dy >> COLUMN_BITS | at >> FAR_OFF_BITS))
        return cut_keeping(&(Gradient){ keep.dx, keep.dy, keep.at });
    int64_t zero = (int64_t)(((__uint128_t)at << COLUMN_BITS) / dx);
    int64_t step = dy ? (int64_t)(((__uint128_t)dy << COLUMN_BITS) / dx) : 0;
    return (Cut){ keep.dx > 0 ? CUT_LEFT : CUT_RIGHT,
                  { WHOLE_COLUMN + ((keep.at ^ keep.dx) < 0 ? zero : -zero),
                    (keep.dy ^ keep.dx) < 0 ? step : -step } };
}

/* Makes the region the whole of a rectangle. */
static inline void region_start(Region *region, Rect rect)
{
    region->top = rect.top;
    region->bottom = rect.top + rect.height;
    region->flanks[CUT_LEFT].count = region->flanks[CUT_RIGHT].count = 1;
    region->flanks[CUT_LEFT].borders[0] = (Border){ (int64_t)rect.left << COLUMN_BITS, 0 };
    region->flanks[CUT_RIGHT].borders[0] = (Border){ (int64_t)(rect.left + rect.width) << COLUMN_BITS, 0 };
}

static inline void region_cut(Region *region, Cut cut)
{
    if (cut.side == CUT_ABOVE)
        region->top = max32(region->top, (int32_t)cut.border.at);
    else if (cut.side == CUT_BELOW)
        region->bottom = min32(region->bottom, (int32_t)cut.border.at);
    else
        region->flanks[cut.side].borders[region->flanks[cut.side].count++] = cut.border;
}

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

static inline Slab slab_of_run(Run run, int y)
{
    return (
        Slab){ y, y + 1, { (int64_t)run.left * WHOLE_COLUMN, 0 }, { (int64_t)run.right * WHOLE_COLUMN, 0 } };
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
