/* Areas are placed breadth first from the start, each in the free cell nearest to its placed neighbours. Ties
 * go right, then down, so a corridor winds round the grid and a chequerboard of rooms comes out as one. */
#include "map_layout.h"

typedef struct {
    MapLayout layout;
    const Links *links;
    int32_t side;
    int32_t left, top, right, bottom;       /* of the cells taken, the first of which is at MAP_SIDE */
    bool taken[2 * MAP_SIDE][2 * MAP_SIDE]; /* by row and column */
    bool placed[GLOBALS_AREA + 1];
} Placer;

/* The mean of some cells, as their sums. */
typedef struct {
    int32_t columns, rows, count;
} Pull;

static bool are_linked(const Links *links, int32_t a, int32_t b)
{
    return links->leads[a][b] || links->leads[b][a];
}

/* An area with no placed neighbour goes by the last one. */
static Pull pull_on(const Placer *placer, int32_t area)
{
    const MapLayout *layout = &placer->layout;
    Pull pull = { 0 };
    for (const MapCell *cell = layout->cells; cell < layout->cells + layout->count; cell++)
        if (are_linked(placer->links, area, cell->area))
            pull = (Pull){ pull.columns + cell->column, pull.rows + cell->row, pull.count + 1 };
    if (!layout->count)
        return (Pull){ MAP_SIDE, MAP_SIDE, 1 };
    const MapCell *last = &layout->cells[layout->count - 1];
    return pull.count ? pull : (Pull){ last->column, last->row, 1 };
}

static int64_t cost_of(Pull pull, int32_t column, int32_t row)
{
    int64_t across = column * pull.count - pull.columns, down = row * pull.count - pull.rows;
    return 4 * (across * across + down * down) + (across > 0 ? 0 : down > 0 ? 1 : across < 0 ? 2 : 3);
}

static void place(Placer *placer, int32_t area)
{
    Pull pull = pull_on(placer, area);
    MapCell best = { .area = area };
    int64_t least = INT64_MAX;
    for (int32_t row = placer->bottom - placer->side + 1; row < placer->top + placer->side; row++)
        for (int32_t column = placer->right - placer->side + 1; column < placer->left + placer->side;
             column++)
            if (!placer->taken[row][column] && cost_of(pull, column, row) < least) {
                least = cost_of(pull, column, row);
                best = (MapCell){ area, column, row };
            }
    placer->taken[best.row][best.column] = placer->placed[area] = true;
    placer->left = min32(placer->left, best.column);
    placer->right = max32(placer->right, best.column);
    placer->top = min32(placer->top, best.row);
    placer->bottom = max32(placer->bottom, best.row);
    placer->layout.cells[placer->layout.count++] = best;
}

static bool awaits(const Placer *placer, const Area *area)
{
    return area->id != GLOBALS_AREA && !placer->placed[area->id];
}

static void place_all_linked(Placer *placer, const World *world, int32_t first)
{
    int next = placer->layout.count;
    place(placer, first);
    for (; next < placer->layout.count; next++)
        ARRAY_EACH (const Area, area, &world->areas)
            if (awaits(placer, area) && are_linked(placer->links, area->id, placer->layout.cells[next].area))
                place(placer, area->id);
}

MapLayout map_lay_out(const World *world, const Links *links)
{
    Placer placer = { .links = links, .side = 4 };
    placer.left = placer.top = placer.right = placer.bottom = MAP_SIDE;
    while (placer.side * placer.side < world->areas.count)
        placer.side++;
    place_all_linked(&placer, world, world_start_area(world)->id);
    ARRAY_EACH (const Area, area, &world->areas)
        if (awaits(&placer, area))
            place_all_linked(&placer, world, area->id);

    MapLayout *layout = &placer.layout;
    for (MapCell *cell = layout->cells; cell < layout->cells + layout->count; cell++)
        *cell = (MapCell){ cell->area, cell->column - placer.left, cell->row - placer.top };
    layout->columns = placer.right - placer.left + 1;
    layout->rows = placer.bottom - placer.top + 1;
    return *layout;
}
