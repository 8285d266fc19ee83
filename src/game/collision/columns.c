#include "columns.h"

ColumnSearch columns_between(const Solids *solids, Vec3 place, int32_t low, int32_t high)
{
    Box line = { vec3(place.x, low, place.z), vec3(place.x, high, place.z) };
    return (ColumnSearch){ .near = solids_near(solids, line), .line = line };
}

bool columns_next(ColumnSearch *search)
{
    Column *column = &search->column;
    while (search->lumps_left || solids_next(&search->near)) {
        const Solid *solid = search->near.solid;
        if (!solid->hull) {
            search->lump = NULL;
            *column = (Column){ .bottom = solid->box.min.y, .top = solid->box.max.y };
            return true;
        }
        const Lumps *lumps = hull_lumps(solid->hull);
        search->lumps_left = (search->lumps_left ? search->lumps_left : lumps->count) - 1;
        search->lump = &lumps->items[search->lumps_left];
        if (lump_column(search->lump, search->line.min, column) && column->bottom <= search->line.max.y &&
            column->top >= search->line.min.y)
            return true;
    }
    return false;
}

void support_raise(Support *support, const ColumnSearch *found)
{
    int32_t top = found->column.top;
    if (top > support->top || (top == support->top && found->near.solid->flat))
        *support = (Support){ found->near.index, top, found->lump, found->column.normal };
}

Support support_under(const Solids *solids, Vec3 point)
{
    Support best = { .solid = NO_SOLID };
    for (ColumnSearch under = columns_between(solids, point, 0, point.y); columns_next(&under);)
        if (under.column.top <= point.y)
            support_raise(&best, &under);
    return best;
}

int32_t solid_top(const Solid *solid, Vec3 place, int32_t limit)
{
    Lump box;
    Lumps lumps = solid_lumps(solid, &box);
    int32_t top = INT32_MIN;
    Column column;
    ARRAY_EACH (const Lump, lump, &lumps)
        if (lump_column(lump, place, &column) && column.top <= limit)
            top = max32(top, column.top);
    return top;
}

int32_t ceiling_over(const Solids *solids, Vec3 point, int32_t limit)
{
    for (ColumnSearch over = columns_between(solids, point, point.y, limit); columns_next(&over);)
        if (over.column.bottom > point.y)
            limit = min32(limit, over.column.bottom);
    return limit;
}

int solid_around(const Solids *solids, Vec3 point, int32_t head)
{
    for (ColumnSearch over = columns_between(solids, point, min32(point.y, head), head); columns_next(&over);)
        if (over.column.top > point.y)
            return over.near.index;
    return NO_SOLID;
}
