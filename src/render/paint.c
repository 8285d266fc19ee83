/* Spans are painted from left to right in blocks as wide as a pattern. A block that runs past the end of its
 * span does no harm, since the next span paints over it; only at the picture's edge must it be cut short. */
#include "vrstudio/render/paint.h"

#include "picture.h"
#include "stroke.h"

#include <string.h>

/* One row of a pattern, from some column on. */
typedef struct {
    uint32_t pixels[PATTERN_WIDTH];
} Block;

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

/* Finds the pixel of each shade that is one colour all over, and 0 for the others. */
static void find_solids(const Colors *colors, uint32_t solids[PALETTE_SIZE])
{
    for (int shade = 0; shade < PALETTE_SIZE; shade++) {
        const uint8_t *entries = (const uint8_t *)pattern_of(colors, shade);
        bool solid = memcmp(entries, entries + 1, sizeof(Pattern) - 1) == 0;
        solids[shade] = solid ? rgb_pixel(colors->palette[entries[0]]) : 0;
    }
}

static Block pattern_block(const Colors *colors, int shade, int x, int y)
{
    const uint8_t *entries = colors->patterns[shade].entries[y % PATTERN_HEIGHT];
    Block block;
    for (int i = 0; i < PATTERN_WIDTH; i++)
        block.pixels[i] = rgb_pixel(colors->palette[entries[(x + i) % PATTERN_WIDTH]]);
    return block;
}

static inline void fill(uint32_t *out, int x, int end, int width, Block block)
{
    for (int whole = min32(end, width - PATTERN_WIDTH + 1); x < whole; x += PATTERN_WIDTH)
        memcpy(out + x, &block, sizeof block);
    for (int i = 0; x + i < end; i++)
        out[x + i] = block.pixels[i];
}

void paint_rgb(const Spans *spans, const Colors *colors, uint32_t *pixels, int stride)
{
    uint32_t solids[PALETTE_SIZE];
    find_solids(colors, solids);
    int width = spans->camera.lens.width;
    for (int y = 0; y < spans->camera.lens.height; y++) {
        uint32_t *out = pixels + (ptrdiff_t)y * stride;
        int x = 0;
        ARRAY_EACH (const Span, span, &spans->rows.rows.items[y]) {
            int shade = spans->rows.surfaces.items[span->surface].shade;
            uint32_t p = solids[shade];
            if (p)
                fill(out, x, span->end, width, (Block){ { p, p, p, p, p, p, p, p } });
            else
                fill(out, x, span->end, width, pattern_block(colors, shade, x, y));
            x = span->end;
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
