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

/* Returns the border that is farthest in at a row. Inwards is 1 or -1. */
static inline const Border *innermost(const Flank *flank, int inwards, int y)
{
    const Border *best = flank->borders;
    int64_t farthest = best->at * inwards;
    for (const Border *other = best + 1; other < flank->borders + flank->count; other++) {
        int64_t reach = border_at(*other, y) * inwards;
        best = reach > farthest ? other : best;
        farthest = max64(reach, farthest);
    }
    return best;
}

/* Returns the first row in which another border has overtaken the innermost, or `bottom` if sooner. */
static inline int32_t overtaken(const Flank *flank, int inwards, Border best, int32_t bottom)
{
    for (const Border *other = flank->borders; other < flank->borders + flank->count; other++) {
        Border lead = { (best.at - other->at) * inwards, (best.step - other->step) * inwards };
        if (border_at(lead, bottom - 1) < 0)
            bottom = (int32_t)(lead.at / -lead.step) + 1;
    }
    return bottom;
}

int region_slabs(const Region *region, Slab slabs[MOST_SLABS])
{
    int count = 0;
    for (Run rows = { region->top, region->bottom }; rows.left < rows.right;) {
        int32_t top = rows.left;
        Border left = *innermost(&region->left, 1, top);
        Border right = *innermost(&region->right, -1, top);
        rows = positive_part(rows, right.at - left.at, right.step - left.step);
        if (rows.left != top || !rows.right)
            continue;
        rows.left = overtaken(&region->left, 1, left, overtaken(&region->right, -1, right, rows.right));
        slabs[count++] = (Slab){ top, rows.left, left, right };
    }
    return count;
}
