/* A lens must have its centre within its picture, so a poster is drawn as the four quarters that meet there.
 */
#include "vrstudio/render/poster.h"

#include "vrstudio/render/paint.h"

static void paint_shades(const Scene *scene, Viewpoint view, uint8_t *pixels, int32_t width, int32_t height)
{
    Colors plain;
    colors_resolve(&plain, NULL, NULL);
    Spans *spans = spans_new();
    view.lens.width = (width + 1) / 2;
    view.lens.height = (height + 1) / 2;
    for (int quarter = 0; quarter < 4; quarter++) {
        int32_t left = quarter % 2 * (width / 2), top = quarter / 2 * (height / 2);
        view.lens.centre_x = width * SUBPIXELS / 2 - left * SUBPIXELS;
        view.lens.centre_y = height * SUBPIXELS / 2 - top * SUBPIXELS;
        spans_draw(spans, scene, &view);
        paint_indexed(spans, &plain, pixels + top * width + left, width);
    }
    spans_free(spans);
}

/* Patterns are laid on afterwards, so that they run unbroken across the joins. */
uint8_t *poster_paint(const Scene *scene, Viewpoint view, const Colors *colors, int32_t width, int32_t height)
{
    view.lens.focal_x = (int32_t)round_div((int64_t)view.lens.focal_x * width, view.lens.width);
    view.lens.focal_y = (int32_t)round_div((int64_t)view.lens.focal_y * width, view.lens.width);
    uint8_t *pixels = memory_new((size_t)width * (size_t)height);
    paint_shades(scene, view, pixels, width, height);
    uint8_t *pixel = pixels;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++, pixel++)
            *pixel = colors->patterns[*pixel].entries[y % PATTERN_HEIGHT][x % PATTERN_WIDTH];
    return pixels;
}
