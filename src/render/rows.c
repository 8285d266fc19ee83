#include "rows.h"

#include "quick_push.h"

#include <string.h>

static void grow(Row *row)
{
    ptrdiff_t size = row->end - row->start, before = row->gap - row->start, after = row->end - row->after;
    row->start = memory_resize(row->start, 2 * (size_t)size * sizeof(Span));
    row->gap = row->start + before;
    row->end = row->start + 2 * size;
    row->after = memcpy(row->end - after, row->start + size - after, (size_t)after * sizeof(Span));
}

void rows_reset(Rows *rows, Rect window, Surface backdrop)
{
    enum { FIRST_SIZE = 8 };
    while (rows->rows.count < window.top + window.height) {
        Span *spans = memory_new(FIRST_SIZE * sizeof *spans);
        ARRAY_PUSH(&rows->rows, (Row){ .start = spans, .end = spans + FIRST_SIZE });
    }
    rows->surfaces.count = 0;
    rows->near = INT32_MIN;
    Span whole = { window.width, rows_add_surface(rows, &backdrop) };
    for (int y = window.top; y < window.top + window.height; y++) {
        Row *row = &rows->rows.items[y];
        row->gap = row->start + 1;
        row->after = row->end - 1;
        *row->after = whole;
    }
}

void rows_free(Rows *rows)
{
    ARRAY_EACH (Row, row, &rows->rows)
        free(row->start);
    ARRAY_FREE(&rows->rows);
    ARRAY_FREE(&rows->surfaces);
}

int rows_add_surface(Rows *rows, const Surface *surface)
{
    QUICK_PUSH(&rows->surfaces, *surface);
    return rows->surfaces.count - 1;
}

/* Moves the gap to just before the span that has a column, and returns that. */
static inline Span seek(Row *row, int x)
{
    Span *gap = row->gap, *after = row->after;
    while (gap[-1].end > x)
        *--after = *--gap;
    Span span = *after;
    for (; span.end <= x; span = *++after)
        *gap++ = span;
    row->gap = gap;
    row->after = after;
    return span;
}

/* The same, for where the span ends that was last sought. */
static inline Span seek_onwards(Row *row, int x)
{
    if (row->after->end == x)
        *row->gap++ = *row->after++;
    return *row->after;
}

/* Shows a surface on a run within the span that has just been sought. */
static inline void put(Row *row, Run run, int surface)
{
    if (row->after - row->gap < 2)
        grow(row);
    Span *gap = row->gap, old = *row->after;
    *gap = (Span){ run.left, old.surface };
    gap += run.left > gap[-1].end;
    *gap = (Span){ run.right, surface };
    row->gap = gap + 1;
    row->after += run.right == old.end;
}

/* The same, but a span of that surface which ends where the run starts is made longer. */
static inline void put_joined(Row *row, Run run, int surface)
{
    if (run.left && row->gap[-1].end == run.left && row->gap[-1].surface == surface) {
        row->gap[-1].end = run.right;
        row->after += run.right == row->after->end;
    } else {
        put(row, run, surface);
    }
}

/* Returns the part of a run that a surface wins from the span in which the run starts. */
static inline Run part_won(const Rows *rows, int y, Run run, int surface, Span old)
{
    const Surface *rival = &rows->surfaces.items[old.surface];
    if (rival->far < rows->near)
        return (Run){ 0, 0 };
    Plane lead = surface_lead(&rows->surfaces.items[surface], rival);
    return positive_part((Run){ run.left, min32(old.end, run.right) }, plane_at(&lead, 0, y), lead.dx);
}

bool rows_contest_run(Rows *rows, int y, Run run, int surface)
{
    Row *row = &rows->rows.items[y];
    bool shows = false;
    for (Span old = seek(row, run.left);; old = seek_onwards(row, run.left = old.end)) {
        Run won = part_won(rows, y, run, surface, old);
        if (won.right) {
            put_joined(row, won, surface);
            shows = true;
        }
        if (old.end >= run.right)
            return shows;
    }
}

/* Row after row, a run mostly falls within one span of the same surface, and wins all of it. */
bool rows_contest(Rows *rows, const Slab *slab, int surface)
{
    bool shows = false;
    int rival = surface;
    Plane lead = { 0 };
    Slab copy = *slab; /* which the compiler can see that the spans do not overlap */
    Row *row = &rows->rows.items[copy.top];
    for (int y = copy.top; y < copy.bottom; y++, row++) {
        Run run = slab_run(&copy, y);
        if (run.left == run.right)
            continue;
        Span old = seek(row, run.left);
        if (run.right <= old.end) {
            if (old.surface != rival) {
                rival = old.surface;
                lead = surface_lead(&rows->surfaces.items[surface], &rows->surfaces.items[rival]);
            }
            if (plane_at(&lead, lead.dx < 0 ? run.right - 1 : run.left, y) > 0) {
                put(row, run, surface);
                shows = true;
                continue;
            }
        }
        shows |= rows_contest_run(rows, y, run, surface);
    }
    return shows;
}

/* The mask is read only where the surface is the nearer. */
int rows_contest_masked(Rows *rows, int y, Run run, int surface, const Mask *mask, Run wins[MOST_VIEW_WIDTH])
{
    Row *row = &rows->rows.items[y];
    int count = 0;
    for (Span old = seek(row, run.left);; old = seek_onwards(row, run.left = old.end)) {
        Run won = part_won(rows, y, run, surface, old);
        uint8_t there[MOST_VIEW_WIDTH];
        if (won.right)
            mask_fill(mask, y, won, there + won.left);
        for (int x = won.left; x < won.right; x++) {
            if (there[x] == CLEAR_ENTRY)
                continue;
            const uint8_t *clear = memchr(there + x, CLEAR_ENTRY, (size_t)(won.right - x));
            wins[count] = (Run){ x, clear ? (int32_t)(clear - there) : won.right };
            put_joined(row, wins[count], surface);
            x = wins[count++].right;
        }
        if (old.end >= run.right)
            return count;
    }
}

void rows_overwrite(Rows *rows, int x, int y, int surface)
{
    seek(&rows->rows.items[y], x);
    put_joined(&rows->rows.items[y], (Run){ x, x + 1 }, surface);
}

void rows_hand_over(Rows *rows, int y, Run run, int from, int to)
{
    Row *row = &rows->rows.items[y];
    for (Span old; run.left < run.right; run.left = old.end) {
        old = seek(row, run.left);
        if (old.surface == from)
            put_joined(row, (Run){ run.left, min32(run.right, old.end) }, to);
    }
}

const Surface *rows_surface_at(const Rows *rows, int x, int y)
{
    const Row *row = &rows->rows.items[y];
    bool before = x < row->gap[-1].end;
    const Span *span = before ? row->start : row->after;
    for (ptrdiff_t count = (before ? row->gap : row->end) - span; count > 1; count -= count / 2)
        span += span[count / 2 - 1].end <= x ? count / 2 : 0;
    return &rows->surfaces.items[span->surface];
}
