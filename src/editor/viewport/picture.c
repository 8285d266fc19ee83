/* A picture that is enlarged stays crisp. In one that is made narrower each pixel is the mean of two, a
 * quarter to either side of its middle, so that no stroke of a letter is lost. */
#include "picture.h"

#include <string.h>

static int32_t source_of(int32_t at, int32_t quarter, int32_t from, int32_t to)
{
    return (int32_t)((int64_t)(4 * at + quarter) * from / (4 * to));
}

/* `columns` has two for each pixel. */
static void stretch_row(const uint32_t *row, const int32_t *columns, uint32_t *pixels, int32_t width)
{
    for (int32_t x = 0; x < width; x++, columns += 2) {
        uint32_t a = row[columns[0]], b = row[columns[1]];
        pixels[x] = (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7FU);
    }
}

static void stretch(Display picture, uint32_t *pixels, int32_t stride, int32_t width, int32_t height)
{
    int32_t spread = picture.width > width;
    int32_t *columns = memory_new(2 * (size_t)width * sizeof *columns);
    for (int32_t x = 0; x < 2 * width; x++)
        columns[x] = source_of(x / 2, x % 2 ? 2 + spread : 2 - spread, picture.width, width);
    const uint32_t *last = NULL;
    for (int32_t y = 0; y < height; y++, pixels += stride) {
        const uint32_t *row = picture.pixels + source_of(y, 2, picture.height, height) * picture.width;
        if (row == last)
            memcpy(pixels, pixels - stride, (size_t)width * sizeof *pixels);
        else
            stretch_row(row, columns, pixels, width);
        last = row;
    }
    free(columns);
}

void view_show_picture(Viewport *viewport, Rect rect, Display picture)
{
    int32_t scale = viewport->scale;
    int32_t stride = view_display(viewport).width;
    stretch(picture, viewport->pixels.items + (rect.top * stride + rect.left) * scale, stride,
            rect.width * scale, rect.height * scale);
    if (scale > 1)
        canvas_fill(&viewport->shell->ui.canvas, rect, 0);
}
