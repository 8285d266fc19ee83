#include "vrstudio/render/paint.h"

#include "painter.h"
#include "stroke.h"

#include <string.h>

enum { BLOCK = 16, ALIGNMENT = 4 }; /* pixels */

void paint_indexed(const Spans *spans, const Colors *colors, uint8_t *pixels, int stride)
{
    Painter painter = painter_new(spans, colors);
    for (int y = 0; y < spans->projector.lens.height; y++)
        painter_row(&painter, y, pixels + (ptrdiff_t)y * stride);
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

static inline void store(uint32_t *out, int count, uint32_t color)
{
#pragma GCC unroll 16
    for (int i = 0; i < count; i++)
        out[i] = color;
}

/* Paints in whole blocks. One that runs past the end of its span does no harm, since the next span paints
 * over it; only near the picture's edge must the pixels be counted. */
static inline void fill_solid(uint32_t *out, Run run, int width, uint32_t color)
{
    int x = run.left;
    int blocks_end = min32(run.right, width - BLOCK + 1);
    if (x < blocks_end) {
        store(out + x, ALIGNMENT, color);
        for (x = (x + ALIGNMENT) & -ALIGNMENT; x < blocks_end; x += BLOCK)
            store(out + x, BLOCK, color);
    }
    for (; x < run.right; x++)
        out[x] = color;
}

static void fill_pattern(uint32_t *out, Run run, const uint8_t entries[PATTERN_WIDTH], const Colors *colors)
{
    uint32_t block[PATTERN_WIDTH];
    for (int i = 0; i < PATTERN_WIDTH; i++)
        block[i] = rgb_pixel(colors->palette[entries[(run.left + i) % PATTERN_WIDTH]]);
    int x = run.left;
    for (; x + PATTERN_WIDTH <= run.right; x += PATTERN_WIDTH)
        memcpy(out + x, block, sizeof block);
    memcpy(out + x, block, (size_t)(run.right - x) * sizeof *block);
}

/* The quick way, straight from spans to colours. */
static void paint_plain_rgb(const Painter *painter, uint32_t *pixels, int stride)
{
    const Spans *spans = painter->spans;
    const Colors *colors = painter->colors;
    uint32_t solids[PALETTE_SIZE];
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        solids[shade] = solid_color(colors, shade);
    const Surface *surfaces = spans->rows.surfaces.items;
    int width = spans->projector.lens.width;
    for (int y = 0; y < spans->projector.lens.height; y++) {
        uint32_t *out = pixels + (ptrdiff_t)y * stride;
        const Span *span = spans->rows.rows.items[y].items;
        for (Run run = { 0, 0 }; run.right < width; span++) {
            run = (Run){ run.right, span->end };
            int shade = painter_shade(painter, &surfaces[span->surface]);
            if (solids[shade])
                fill_solid(out, run, width, solids[shade]);
            else
                fill_pattern(out, run, colors->patterns[shade].entries[y % PATTERN_HEIGHT], colors);
        }
    }
}

static void paint_rgb_by_entries(const Painter *painter, uint32_t *pixels, int stride)
{
    uint32_t palette[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        palette[entry] = rgb_pixel(painter->colors->palette[entry]);
    Lens lens = painter->spans->projector.lens;
    uint8_t row[MOST_VIEW_WIDTH];
    for (int y = 0; y < lens.height; y++) {
        painter_row(painter, y, row);
        for (int x = 0; x < lens.width; x++)
            pixels[(ptrdiff_t)y * stride + x] = palette[row[x]];
    }
}

void paint_rgb(const Spans *spans, const Colors *colors, uint32_t *pixels, int stride)
{
    Painter painter = painter_new(spans, colors);
    if (painter_is_plain(&painter))
        paint_plain_rgb(&painter, pixels, stride);
    else
        paint_rgb_by_entries(&painter, pixels, stride);
}

void paint_line(const Spans *spans, Vec3 from, Vec3 to, LineColors colors, uint32_t *pixels, int stride)
{
    Stroke stroke;
    if (!stroke_build(&stroke, &spans->projector, within_reach(from), within_reach(to)))
        return;
    for (int i = 0; i < stroke_length(&stroke); i++) {
        StrokePixel pixel = stroke_pixel(&stroke, i);
        bool seen = colors.seen == colors.hidden ||
                    stroke_shows(&stroke, pixel, rows_surface_at(&spans->rows, pixel.x, pixel.y));
        uint32_t color = seen ? colors.seen : colors.hidden;
        if (color)
            pixels[(ptrdiff_t)pixel.y * stride + pixel.x] = color;
    }
}
