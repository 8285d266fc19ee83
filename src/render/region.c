#include "region.h"

enum { ONE = 1 << COLUMN_BITS };

/* Too far off the picture for any step to bring a border back. */
static const int64_t far_off = INT64_C(1) << 61;

void region_start(Region *region, Rect rect)
{
    region->top = rect.top;
    region->bottom = rect.top + rect.height;
    region->left.count = region->right.count = 1;
    region->left.borders[0] = (Border){ (int64_t)rect.left * ONE, 0 };
    region->right.borders[0] = (Border){ (int64_t)(rect.left + rect.width) * ONE, 0 };
}

static Wide magnitude(Wide value)
{
    return value < 0 ? -value : value;
}

/* Returns the first pixel past the zero of `at + step * pixel`, with COLUMN_BITS to spare. Being a single
 * quotient, it is the same for every multiple of the two. */
static int64_t crossing(Wide at, Wide step)
{
    return limited(-at * ONE / step, far_off) + ONE;
}

static void cut_level(Region *region, const Gradient *keep)
{
    int32_t row = keep->dy       ? clamp32(crossing(keep->at, keep->dy) >> COLUMN_BITS, 0, MOST_VIEW_HEIGHT)
                  : keep->at > 0 ? MOST_VIEW_HEIGHT
                                : 0;
    if (keep->dy > 0)
        region->top = max32(region->top, row);
    else
        region->bottom = min32(region->bottom, row);
}

void region_cut(Region *region, const Gradient *keep)
{
    if (magnitude(keep->dx) * ONE <= magnitude(keep->dy)) {
        cut_level(region, keep);
        return;
    }
    Border border = { crossing(keep->at, keep->dx), keep->dy ? (int64_t)(-keep->dy * ONE / keep->dx) : 0 };
    Flank *flank = keep->dx > 0 ? &region->left : &region->right;
    flank->borders[flank->count++] = border;
}

/* Returns the border that is farthest in at the first of the rows, and drops the rows in which another has
 * overtaken it. Inwards is 1 or -1. */
static inline Border innermost(const Flank *flank, int inwards, Run *rows)
{
    const Border *end = flank->borders + flank->count;
    const Border *best = flank->borders;
    for (const Border *other = best + 1; other < end; other++)
        best = (border_at(*other, rows->left) - border_at(*best, rows->left)) * inwards > 0 ? other : best;
    for (const Border *other = flank->borders; other < end; other++)
        *rows = positive_part(*rows, (best->at - other->at) * inwards + 1, (best->step - other->step) * inwards);
    return *best;
}

int region_slabs(const Region *region, Slab slabs[MOST_SLABS])
{
    int count = 0;
    for (int32_t top = region->top; top < region->bottom;) {
        Run rows = { top, region->bottom };
        Border left = innermost(&region->left, 1, &rows);
        Border right = innermost(&region->right, -1, &rows);
        top = rows.right;
        rows = positive_part(rows, right.at - left.at, right.step - left.step);
        if (rows.right)
            slabs[count++] = (Slab){ rows.left, rows.right, left, right };
    }
    return count;
}
