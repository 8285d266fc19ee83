#include "region.h"

enum { ONE = 1 << COLUMN_BITS };

/* Too far off the picture for any step to bring a border back. */
static const int64_t far_off = INT64_C(1) << 61;

void region_start(Region *region, Rect rect)
{
    region->top = rect.top;
    region->bottom = rect.top + rect.height;
    region->columns = (Run){ rect.left, rect.left + rect.width };
    region->lefts = region->rights = 0;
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
    if (keep->dx > 0)
        region->borders[region->lefts++] = border;
    else
        region->borders[MOST_CUTS - ++region->rights] = border;
}

/* Keeps the rows in which one border is to the left of another. */
static void keep_between(Region *region, Border left, Border right)
{
    int64_t gap = right.at - left.at;
    int64_t widening = right.step - left.step;
    bool open_at_top = gap + widening * region->top > 0;
    bool open_at_bottom = gap + widening * (region->bottom - 1) > 0;
    if (!open_at_top && !open_at_bottom)
        region->bottom = region->top;
    else if (!open_at_top)
        region->top = (int32_t)(-gap / widening) + 1;
    else if (!open_at_bottom)
        region->bottom = (int32_t)((gap - 1) / -widening) + 1;
}

bool region_trim(Region *region)
{
    for (int left = 0; left < region->lefts; left++)
        for (int right = MOST_CUTS - region->rights; right < MOST_CUTS; right++)
            if (region->top < region->bottom)
                keep_between(region, region->borders[left], region->borders[right]);
    return region->top < region->bottom;
}
