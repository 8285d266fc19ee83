#include "rows.h"

#include <string.h>

void rows_reset(Rows *rows, int width, int height, Surface backdrop)
{
    ARRAY_RESIZE(&rows->rows, max32(rows->rows.count, height));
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

/* Returns the index of the span that has a column. */
static int search_span(const Row *row, int x)
{
    int index = 0;
    for (int count = row->count; count > 1; count -= count / 2)
        index += row->items[index + count / 2 - 1].end <= x ? count / 2 : 0;
    return index;
}

/* As search_span, and quicker if the guess is close. */
static inline int find_span(const Row *row, int x, int guess)
{
    int index = min32(guess, row->count - 1);
    while (row->items[index].end <= x)
        index++;
    while (index > 0 && row->items[index - 1].end > x)
        index--;
    return index;
}

/* Shows a surface on a run that begins in span `first` and ends in span `last`. */
static inline void splice(Row *row, int first, int last, Run run, int surface)
{
    if (row->count + 2 > row->capacity)
        ARRAY_RESERVE(row, row->count + 2);
    Span *spans = row->items;
    int place = first + (run.left > (first ? spans[first - 1].end : 0));
    int rest = last + (spans[last].end == run.right);
    int rest_count = row->count - rest;
    memmove(spans + place + 1, spans + rest, (size_t)rest_count * sizeof *spans);
    spans[first].end = run.left;
    spans[place] = (Span){ run.right, surface };
    row->count = place + 1 + rest_count;
}

/* Goes along the spans under the run, from `index`, and splices in each stretch that the surface wins. */
static bool contest(Rows *rows, int y, Run run, int surface, int index)
{
    Row *row = &rows->rows.items[y];
    const Surface *surfaces = rows->surfaces.items;
    Run stretch = { 0, 0 };
    int first = 0, last = 0;
    for (int x = run.left; x < run.right; x = row->items[index++].end) {
        Span old = row->items[index];
        Plane lead = surface_lead(&surfaces[surface], &surfaces[old.surface]);
        Run won = positive_part((Run){ x, min32(old.end, run.right) }, lead.at + lead.dy * y, lead.dx);
        if (!won.right)
            continue;
        if (!stretch.right || stretch.right < won.left) {
            if (stretch.right) {
                int count = row->count;
                splice(row, first, last, stretch, surface);
                index += row->count - count;
            }
            stretch.left = won.left;
            first = index;
        }
        stretch.right = won.right;
        last = index;
    }
    if (stretch.right)
        splice(row, first, last, stretch, surface);
    return stretch.right;
}

/* Row after row, a run mostly falls within one span, at much the same place in the list and of the same
 * surface, and wins all of it. */
bool rows_contest(Rows *rows, const Slab *slab, int surface)
{
    bool shows = false;
    int index = search_span(&rows->rows.items[slab->top], slab_run(slab, slab->top).left);
    int rival = surface;
    Plane lead = { 0 };
    for (int y = slab->top; y < slab->bottom; y++) {
        Run run = slab_run(slab, y);
        if (run.left == run.right)
            continue;
        Row *row = &rows->rows.items[y];
        index = find_span(row, run.left, index);
        Span old = row->items[index];
        if (old.surface != rival) {
            rival = old.surface;
            lead = surface_lead(&rows->surfaces.items[surface], &rows->surfaces.items[rival]);
        }
        if (run.right <= old.end && plane_at(&lead, run.left, y) > 0 &&
            plane_at(&lead, run.right - 1, y) > 0) {
            splice(row, index, index, run, surface);
            shows = true;
        } else {
            shows |= contest(rows, y, run, surface, index);
        }
    }
    return shows;
}

void rows_contest_run(Rows *rows, int y, Run run, int surface)
{
    contest(rows, y, run, surface, search_span(&rows->rows.items[y], run.left));
}

/* Takes a list that reaches column *x on to another. */
static inline void extend(Row *row, int *x, int end, int surface)
{
    if (end > *x)
        row->items[row->count++] = (Span){ *x = end, surface };
}

/* A mask may cut a run into many spans, so they are listed apart and put in together. It is read only where
 * the surface is the nearer. */
void rows_contest_masked(Rows *rows, int y, Run run, int surface, const Mask *mask)
{
    Row *row = &rows->rows.items[y], *fresh = &rows->spare;
    fresh->count = 0;
    ARRAY_RESERVE(fresh, run.right - run.left + 2);
    int first = search_span(row, run.left), after = first;
    for (int x = first ? row->items[first - 1].end : 0; x < run.right; after++) {
        Span old = row->items[after];
        Plane lead = surface_lead(&rows->surfaces.items[surface], &rows->surfaces.items[old.surface]);
        Run won = positive_part((Run){ max32(x, run.left), min32(old.end, run.right) }, plane_at(&lead, 0, y),
                                lead.dx);
        uint8_t there[MOST_VIEW_WIDTH];
        if (won.right)
            mask_fill(mask, y, won, there + won.left);
        for (int at = won.left; at < won.right; at++) {
            if (there[at] == CLEAR_ENTRY)
                continue;
            extend(fresh, &x, at, old.surface);
            while (at < won.right && there[at] != CLEAR_ENTRY)
                at++;
            fresh->count -= fresh->count && fresh->items[fresh->count - 1].surface == surface;
            extend(fresh, &x, at, surface);
        }
        extend(fresh, &x, old.end, old.surface);
    }
    int rest = row->count - after;
    row->count = first + fresh->count + rest;
    ARRAY_RESERVE(row, row->count);
    memmove(row->items + first + fresh->count, row->items + after, (size_t)rest * sizeof(Span));
    memcpy(row->items + first, fresh->items, (size_t)fresh->count * sizeof(Span));
}

void rows_overwrite(Rows *rows, int y, Run run, int surface)
{
    Row *row = &rows->rows.items[y];
    int first = search_span(row, run.left);
    splice(row, first, find_span(row, run.right - 1, first), run, surface);
}

void rows_hand_over(Rows *rows, int y, Run run, int from, int to)
{
    Row *row = &rows->rows.items[y];
    while (run.left < run.right) {
        int index = search_span(row, run.left);
        Run part = { run.left, min32(run.right, row->items[index].end) };
        if (row->items[index].surface == from)
            splice(row, index, index, part, to);
        run.left = part.right;
    }
}

const Surface *rows_surface_at(const Rows *rows, int x, int y)
{
    const Row *row = &rows->rows.items[y];
    return &rows->surfaces.items[row->items[search_span(row, x)].surface];
}
