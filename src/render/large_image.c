/* A lens must have its centre within its picture, so the image is drawn as four parts that overlap there. */
#include "vrstudio/render/large_image.h"

#include "vrstudio/render/paint.h"

/* Returns where the second part starts: if it can, at a whole number of patterns, so that no join shows. */
static int32_t second_start(int32_t length, int32_t most)
{
    return max32(length / 2 / PATTERN_WIDTH * PATTERN_WIDTH, length - most);
}

uint8_t *large_image_paint(const Scene *scene, Viewpoint view, const Colors *colors, int32_t width,
                           int32_t height)
{
    view.lens.focal_x = (int32_t)round_div((int64_t)view.lens.focal_x * width, view.lens.width);
    view.lens.focal_y = (int32_t)round_div((int64_t)view.lens.focal_y * width, view.lens.width);
    uint8_t *pixels = memory_new((size_t)width * (size_t)height);
    Spans *spans = spans_new();
    for (int part = 0; part < 4; part++) {
        bool right = part % 2, lower = part / 2;
        int32_t left = right ? second_start(width, MOST_VIEW_WIDTH) : 0;
        int32_t top = lower ? second_start(height, MOST_VIEW_HEIGHT) : 0;
        view.lens.width = right ? width - left : (width + 1) / 2;
        view.lens.height = lower ? height - top : (height + 1) / 2;
        view.lens.centre_x = width * SUBPIXELS / 2 - left * SUBPIXELS;
        view.lens.centre_y = height * SUBPIXELS / 2 - top * SUBPIXELS;
        spans_draw(spans, scene, &view);
        paint_indexed(spans, colors, pixels + (size_t)top * (size_t)width + left, width);
    }
    spans_free(spans);
    return pixels;
}
