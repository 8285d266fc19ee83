#include "vrstudio/render/paint.h"

#include "painter.h"
#include "stroke.h"

#include <string.h>

enum { BLOCK = 16, ALIGNMENT = 4 }; /* pixels */

void paint_indexed(const Spans *spans, const Colors *colors, uint8_t *pixels, int stride)
{
    Painter painter = painter_new(spans, colors);
    for (int y = 0; y < spans->projector.lens.height; y++) {
        Run run = { 0, 0 };
        ARRAY_EACH (const Span, span, &spans->rows.rows.items[y]) {
            run = (Run){ run.right, span->end };
            painter_run(&painter, &spans->rows.surfaces.items[span->surface], y, run,
                        pixels + (ptrdiff_t)y * stride);
        }
    }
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

void paint_rgb(const Spans *spans, const Colors *colors, uint32_t *pixels, int stride)
{
    Painter painter = painter_new(spans, colors);
    uint32_t palette[PALETTE_SIZE], solids[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
        palette[i] = rgb_pixel(colors->palette[i]);
        solids[i] = solid_color(colors, i);
    }
    const Surface *surfaces = spans->rows.surfaces.items;
    int width = spans->projector.lens.width;
    for (int y = 0; y < spans->projector.lens.height; y++) {
        uint32_t *out = pixels + (ptrdiff_t)y * stride;
        const Span *span = spans->rows.rows.items[y].items;
        for (Run run = { 0, 0 }; run.right < width; span++) {
            run = (Run){ run.right, span->end };
            const Surface *surface = &surfaces[span->surface];
            int shade = painter_shade(&painter, surface);
            if (!painter_is_plain(&painter, surface))
                fill_by_entries(out, &painter, surface, y, run, palette);
            else if (solids[shade])
                fill_solid(out, run, width, solids[shade]);
            else
                fill_pattern(out, run, colors->patterns[shade].entries[y % PATTERN_HEIGHT], palette);
        }
    }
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
