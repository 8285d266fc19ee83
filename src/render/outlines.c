/* A pixel is on an outline if it shows another face than the one to its left or the one above it does. */
#include "vrstudio/render/outlines.h"

#include "band.h"

/* A place in a row's list of spans. */
typedef struct {
    const Row *row;
    const Surface *surfaces;
    const Span *span;
} Cursor;

static Cursor cursor_at_start(const Band *band, int y)
{
    const Row *row = &band->rows.rows.items[y];
    return (Cursor){ row, band->rows.surfaces.items, row_next(row, row->start) };
}

static inline const Surface *surface_at(const Cursor *cursor)
{
    return &cursor->surfaces[cursor->span->surface];
}

static inline uint32_t color_of(const OutlineColors *colors, const Surface *surface)
{
    bool listed = !surface_is_backdrop(surface) && surface->tag >= 0 && surface->tag < colors->count;
    return listed ? colors->items[surface->tag] : 0;
}

static inline uint32_t color_between(const OutlineColors *colors, const Surface *a, const Surface *b)
{
    if (a->rank == b->rank && a->face == b->face)
        return 0;
    return color_of(colors, a) ? color_of(colors, a) : color_of(colors, b);
}

static void outline_row(Cursor here, Cursor above, const OutlineColors *colors, uint32_t *out, int width)
{
    const Surface *left = surface_at(&here);
    for (int x = 0; x < width;) {
        if (here.span->end == x)
            here.span = row_next(here.row, here.span);
        if (above.span->end == x)
            above.span = row_next(above.row, above.span);
        int end = min32(here.span->end, above.span->end);
        uint32_t side = color_between(colors, surface_at(&here), left);
        uint32_t top = color_between(colors, surface_at(&here), surface_at(&above));
        if (side)
            out[x] = side;
        for (; top && x < end; x++)
            out[x] = top;
        left = surface_at(&here);
        x = end;
    }
}

void paint_outlines(const Spans *spans, const OutlineColors *colors, uint32_t *pixels, int stride)
{
    Cursor above = { 0 };
    for (int i = 0; i < spans->band_count; i++) {
        Rect window = spans->bands[i]->window;
        for (int y = window.top; y < window.top + window.height; y++) {
            Cursor here = cursor_at_start(spans->bands[i], y);
            outline_row(here, above.row ? above : here, colors, pixels + (ptrdiff_t)y * stride, window.width);
            above = here;
        }
    }
}
