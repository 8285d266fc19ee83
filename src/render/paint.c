#include "vrstudio/render/paint.h"

#include "painter.h"
#include "stroke.h"

#include <string.h>

enum { QUAD = 4, BLOCK = 4 * QUAD }; /* pixels */

typedef struct {
    const Spans *spans;
    const Colors *colors;
    void *pixels;
    ptrdiff_t stride;
} Painting;

static void paint_band_indexed(void *job, int part)
{
    const Painting *painting = job;
    Band *band = painting->spans->bands[part];
    Painter painter = painter_new(band, painting->colors);
    for (int y = band->window.top; y < band->window.top + band->window.height; y++) {
        uint8_t *out = (uint8_t *)painting->pixels + y * painting->stride;
        const Row *row = &band->rows.rows.items[y];
        const Span *span = row->start;
        for (Run run = { 0, 0 }; run.right < band->window.width;) {
            span = row_next(row, span);
            run = (Run){ run.right, span->end };
            painter_run(&painter, &band->rows.surfaces.items[span->surface], y, run, out);
        }
    }
}

void paint_indexed(const Spans *spans, const Colors *colors, uint8_t *pixels, int stride)
{
    spans_each_band(spans, paint_band_indexed, &(Painting){ spans, colors, pixels, stride });
}

/* Returns the pixel of a shade that is one colour all over, or else 0. */
static uint32_t solid_color(const Colors *colors, int shade)
{
    const uint8_t *entries = (const uint8_t *)pattern_of(colors, shade);
    uint8_t differences = 0;
    for (size_t i = 0; i < sizeof(Pattern); i++)
        differences |= entries[i] ^ entries[0];
    return differences ? 0 : rgb_pixel(colors->palette[entries[0]]);
}

/* Four pixels, which are stored at once where the processor can. */
typedef uint32_t Quad __attribute__((vector_size(16), aligned(4), may_alias));

/* Paints in whole blocks. One that runs past the end of its span does no harm, since the next span paints
 * over it; only near the picture's edge must the pixels be counted. */
static inline void fill_solid(uint32_t *out, Run run, int width, uint32_t color)
{
    int x = run.left;
    int blocks_end = min32(run.right, width - BLOCK + 1);
    if (x < blocks_end) {
        Quad four = { color, color, color, color };
        *(Quad *)(out + x) = four;
        for (x = (x + QUAD) & -QUAD; x < blocks_end; x += BLOCK) {
            Quad *block = (Quad *)(out + x);
            block[3] = block[2] = block[1] = block[0] = four;
        }
    }
    for (; x < run.right; x++)
        out[x] = color;
}

static void fill_pattern(uint32_t *out, Run run, const uint8_t entries[PATTERN_WIDTH],
                         const uint32_t *palette)
{
    uint32_t block[PATTERN_WIDTH];
    for (int i = 0; i < PATTERN_WIDTH; i++)
        block[i] = palette[entries[(run.left + i) % PATTERN_WIDTH]];
    int x = run.left;
    for (; x + PATTERN_WIDTH <= run.right; x += PATTERN_WIDTH)
        memcpy(out + x, block, sizeof block);
    memcpy(out + x, block, (size_t)(run.right - x) * sizeof *block);
}

static void fill_by_entries(uint32_t *out, const Painter *painter, const Surface *surface, int y, Run run,
                            const uint32_t *palette)
{
    uint8_t row[MOST_VIEW_WIDTH];
    painter_run(painter, surface, y, run, row);
#pragma GCC unroll 4
    for (int x = run.left; x < run.right; x++)
        out[x] = palette[row[x]];
}

static const uint32_t *solid_colors(const Painter *painter)
{
    const Rows *rows = &painter->band->rows;
    ARRAY_RESERVE(&painter->band->solids, rows->surfaces.count);
    uint32_t by_shade[PALETTE_SIZE] = { 0 }, *solids = painter->band->solids.items;
    for (int i = 0; i < rows->surfaces.count; i++) {
        int shade = painter_shade(painter, &rows->surfaces.items[i]);
        if (!by_shade[shade])
            by_shade[shade] = solid_color(painter->colors, shade);
        solids[i] = painter_is_plain(painter, &rows->surfaces.items[i]) ? by_shade[shade] : 0;
    }
    return solids;
}

static void fill_mixed(uint32_t *out, const Painter *painter, const Surface *surface, int y, Run run)
{
    const uint32_t *palette = painter->band->notes.pixels;
    if (painter_is_plain(painter, surface))
        fill_pattern(out, run,
                     painter->colors->patterns[painter_shade(painter, surface)].entries[y % PATTERN_HEIGHT],
                     palette);
    else
        fill_by_entries(out, painter, surface, y, run, palette);
}

static void paint_band_rgb(void *job, int part)
{
    const Painting *painting = job;
    Band *band = painting->spans->bands[part];
    Painter painter = painter_new(band, painting->colors);
    const uint32_t *solids = solid_colors(&painter);
    int width = band->window.width;
    for (int y = band->window.top; y < band->window.top + band->window.height; y++) {
        uint32_t *out = (uint32_t *)painting->pixels + y * painting->stride;
        const Row row = band->rows.rows.items[y];
        const Span *span = row.start;
        for (Run run = { 0, 0 }; run.right < width;) {
            span = row_next(&row, span);
            run = (Run){ run.right, span->end };
            if (solids[span->surface])
                fill_solid(out, run, width, solids[span->surface]);
            else
                fill_mixed(out, &painter, &band->rows.surfaces.items[span->surface], y, run);
        }
    }
}

void paint_rgb(const Spans *spans, const Colors *colors, uint32_t *pixels, int stride)
{
    spans_each_band(spans, paint_band_rgb, &(Painting){ spans, colors, pixels, stride });
}

void paint_line(const Spans *spans, Vec3 from, Vec3 to, LineColors colors, uint32_t *pixels, int stride)
{
    Stroke stroke;
    if (!stroke_build(&stroke, &spans->bands[0]->projector, within_reach(from), within_reach(to)))
        return;
    for (int i = 0; i < stroke_length(&stroke); i++) {
        StrokePixel pixel = stroke_pixel(&stroke, i);
        bool seen = colors.seen == colors.hidden ||
                    stroke_shows(&stroke, pixel, spans_surface_at(spans, pixel.x, pixel.y));
        uint32_t color = seen ? colors.seen : colors.hidden;
        if (color)
            pixels[(ptrdiff_t)pixel.y * stride + pixel.x] = color;
    }
}
