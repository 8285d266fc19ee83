#include "region.h"

/* Returns where `at + step * pixel` is zero, with COLUMN_BITS to spare. Being a single quotient, it is the
 * same for every multiple of the two. */
static int64_t zero_of(Wide at, Wide step)
{
    const int64_t far_off = INT64_C(1) << 61; /* too far for any step to bring a border back */
    return limited(-at * WHOLE_COLUMN / step, far_off);
}

Cut cut_keeping(const Gradient *keep)
{
    if (keep->dx && magnitude(keep->dx) * WHOLE_COLUMN > magnitude(keep->dy))
        return (Cut){ keep->dx > 0 ? CUT_LEFT : CUT_RIGHT,
                      { zero_of(keep->at, keep->dx) + WHOLE_COLUMN,
                        keep->dy ? zero_of(keep->dy, keep->dx) : 0 } };
    int32_t row =
        keep->dy ? clamp32((zero_of(keep->at, keep->dy) + WHOLE_COLUMN) >> COLUMN_BITS, 0, MOST_VIEW_HEIGHT)
        : keep->at > 0 ? MOST_VIEW_HEIGHT
                       : 0;
    return (Cut){ keep->dy > 0 ? CUT_ABOVE : CUT_BELOW, { row, 0 } };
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
        Border left = *innermost(&region->flanks[CUT_LEFT], 1, top);
        Border right = *innermost(&region->flanks[CUT_RIGHT], -1, top);
        rows = positive_part(rows, right.at - left.at, right.step - left.step);
        if (rows.left != top || !rows.right)
            continue;
        rows.left = overtaken(&region->flanks[CUT_LEFT], 1, left,
                              overtaken(&region->flanks[CUT_RIGHT], -1, right, rows.right));
        slabs[count++] = (Slab){ top, rows.left, left, right };
    }
    return count;
}
