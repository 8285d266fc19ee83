#include "rows.h"

#include <string.h>

void rows_reset(Rows *rows, int width, int height, Surface backdrop)
{
    ARRAY_RESIZE(&rows->rows, max32(rows->rows.count, height));
    ARRAY_RESERVE(&rows->spare, width + 1);
    rows->surfaces.count = 0;
    Span whole = { width, rows_add_surface(rows, &backdrop) };
    for (Row *row = rows->rows.items; height--; row++) {
        if (!row->capacity)
            ARRAY_RESERVE(row, 1);
        row->items[0] = whole;
        row->count = 1;
    }
}

void rows_free(Rows *rows)
{
    ARRAY_EACH (Row, row, &rows->rows)
        ARRAY_FREE(row);
    ARRAY_FREE(&rows->rows);
    ARRAY_FREE(&rows->surfaces);
    ARRAY_FREE(&rows->spare);
}

int rows_add_surface(Rows *rows, const Surface *surface)
{
    ARRAY_PUSH(&rows->surfaces, *surface);
    return rows->surfaces.count - 1;
}

/* Returns the index of the span that has a column, searching from a guess. */
static int find_span(const Row *row, int x, int guess)
{
    int index = min32(guess, row->count - 1);
    while (row->items[index].end <= x)
        index++;
    while (index > 0 && row->items[index - 1].end > x)
        index--;
    return index;
}

/* Puts other spans in place of those from `first` up to but not including `after`. */
static void replace_spans(Row *row, int first, int after, const Span *spans, int count)
{
    int total = row->count + count - (after - first);
    if (total > row->capacity)
        ARRAY_RESERVE(row, total);
    memmove(row->items + first + count, row->items + after, (size_t)(row->count - after) * sizeof(Span));
    memcpy(row->items + first, spans, (size_t)count * sizeof(Span));
    row->count = total;
}

/* Returns the part of a run where `at + dx * column` is positive. */
static Run positive_part(Run run, int64_t at, int64_t dx)
{
    bool at_left = at + dx * run.left > 0;
    bool at_right = at + dx * (run.right - 1) > 0;
    if (at_left == at_right)
        return at_left ? run : (Run){ 0, 0 };
    if (at_left)
        return (Run){ run.left, (int32_t)((at - 1) / -dx) + 1 };
    return (Run){ (int32_t)(-at / dx) + 1, run.right };
}

bool rows_contest(Rows *rows, int y, Run run, int surface)
{
    Row *row = &rows->rows.items[y];
    const Surface *surfaces = rows->surfaces.items;
    int first = rows->finger = find_span(row, run.left, rows->finger);
    int index = first;
    int start = first ? row->items[first - 1].end : 0;
    Span *spans = rows->spare.items;
    int count = 0;
    bool changed = false;
    for (; start < run.right; start = row->items[index++].end) {
        Span old = row->items[index];
        Plane lead = surface_lead(&surfaces[surface], &surfaces[old.surface]);
        Run shared = { max32(start, run.left), min32(old.end, run.right) };
        Run won = positive_part(shared, lead.at + lead.dy * y, lead.dx);
        if (won.left < won.right) {
            changed = true;
            if (won.left > start)
                spans[count++] = (Span){ won.left, old.surface };
            count -= count && spans[count - 1].surface == surface;
            spans[count++] = (Span){ won.right, surface };
        }
        if (won.right < old.end)
            spans[count++] = old;
    }
    if (changed)
        replace_spans(row, first, index, spans, count);
    return changed;
}

void rows_overwrite(Rows *rows, int y, Run run, int surface)
{
    Row *row = &rows->rows.items[y];
    int first = rows->finger = find_span(row, run.left, rows->finger);
    int last = find_span(row, run.right - 1, first);
    Span spans[] = { { run.left, row->items[first].surface }, { run.right, surface } };
    bool splits = run.left > (first ? row->items[first - 1].end : 0);
    bool joins = !splits && first && row->items[first - 1].surface == surface;
    replace_spans(row, first - joins, last + (row->items[last].end == run.right), spans + !splits,
                  1 + splits);
}

const Surface *rows_surface_at(const Rows *rows, int x, int y)
{
    const Row *row = &rows->rows.items[y];
    int guess = (int)((int64_t)x * row->count / row->items[row->count - 1].end);
    return &rows->surfaces.items[row->items[find_span(row, x, guess)].surface];
}
