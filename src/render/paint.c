#include "vrstudio/render/paint.h"

#include "picture.h"
#include "stroke.h"

#include <string.h>

enum { BLOCK = 16, ALIGNMENT = 4 }; /* pixels */

/* Shade 0 is on no face. As a backdrop it is entry 0, whatever its pattern. */
static const Pattern *pattern_of(const Colors *colors, int shade)
{
    static const Pattern blank;
    return shade ? &colors->patterns[shade] : &blank;
}

void paint_indexed(const Spans *spans, const Colors *colors, uint8_t *pixels, int stride)
{
    for (int y = 0; y < spans->camera.lens.height; y++) {
        uint8_t *out = pixels + (ptrdiff_t)y * stride;
        int x = 0;
        ARRAY_EACH (const Span, span, &spans->rows.rows.items[y]) {
            int shade = spans->rows.surfaces.items[span->surface].shade;
            const uint8_t *entries = pattern_of(colors, shade)->entries[y % PATTERN_HEIGHT];
            for (; x < span->end && x % PATTERN_WIDTH; x++)
                out[x] = entries[x % PATTERN_WIDTH];
            for (; x + PATTERN_WIDTH <= span->end; x += PATTERN_WIDTH)
                memcpy(out + x, entries, PATTERN_WIDTH);
            for (; x < span->end; x++)
                out[x] = entries[x % PATTERN_WIDTH];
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

void paint_rgb(const Spans *spans, const Colors *colors, uint32_t *pixels, int stride)
{
    uint32_t solids[PALETTE_SIZE];
    for (int shade = 0; shade < PALETTE_SIZE; shade++)
        solids[shade] = solid_color(colors, shade);
    const Surface *surfaces = spans->rows.surfaces.items;
    int width = spans->camera.lens.width;
    for (int y = 0; y < spans->camera.lens.height; y++) {
        uint32_t *out = pixels + (ptrdiff_t)y * stride;
        const Span *span = spans->rows.rows.items[y].items;
        for (Run run = { 0, 0 }; run.right < width; span++) {
            run = (Run){ run.right, span->end };
            int shade = surfaces[span->surface].shade;
            if (solids[shade])
                fill_solid(out, run, width, solids[shade]);
            else
                fill_pattern(out, run, colors->patterns[shade].entries[y % PATTERN_HEIGHT], colors);
        }
    }
}

void paint_line(const Spans *spans, Vec3 from, Vec3 to, LineColors colors, uint32_t *pixels, int stride)
{
    Stroke stroke;
    if (!stroke_build(&stroke, &spans->camera, within_reach(from), within_reach(to)))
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
