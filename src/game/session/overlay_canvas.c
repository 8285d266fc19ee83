#include "overlay_canvas.h"

#include "vrstudio/base/lettering.h"
#include "vrstudio/base/text.h"

enum { SHADOW = 6 };

static const uint32_t opaque = 0xFF000000;

Rect overlay_pixels(const OverlayCanvas *canvas, Rect rect)
{
    Rect pixels = rect_resized(rect, OVERLAY_WIDTH, OVERLAY_HEIGHT, canvas->width, canvas->height);
    return rect_intersect(pixels, (Rect){ 0, 0, canvas->width, canvas->height });
}

void overlay_fill_pixels(OverlayCanvas *canvas, Rect pixels, uint32_t ink)
{
    pixels = rect_intersect(pixels, (Rect){ 0, 0, canvas->width, canvas->height });
    for (int32_t y = pixels.top; y < pixels.top + pixels.height; y++)
        for (int32_t x = pixels.left; x < pixels.left + pixels.width; x++)
            canvas->pixels.items[y * canvas->width + x] = opaque | ink;
}

void overlay_fill(OverlayCanvas *canvas, Rect rect, uint32_t ink)
{
    overlay_fill_pixels(canvas, overlay_pixels(canvas, rect), ink);
}

void overlay_dim(OverlayCanvas *canvas, Rect rect)
{
    Rect pixels = overlay_pixels(canvas, rect);
    for (int32_t y = pixels.top; y < pixels.top + pixels.height; y++)
        for (int32_t x = pixels.left; x < pixels.left + pixels.width; x++) {
            uint32_t *pixel = &canvas->pixels.items[y * canvas->width + x];
            *pixel = opaque | (*pixel >> 2 & 0x3F3F3F);
        }
}

void overlay_panel(OverlayCanvas *canvas, Rect rect)
{
    overlay_dim(canvas, (Rect){ rect.left + SHADOW, rect.top + SHADOW, rect.width, rect.height });
    overlay_fill(canvas, rect, INK_FAINT);
    overlay_fill(canvas, rect_inset(rect, 2), INK_PANEL);
}

static void fill_canvas(void *canvas, Rect rect, uint32_t ink)
{
    overlay_fill(canvas, rect, ink);
}

void overlay_write(OverlayCanvas *canvas, int32_t x, int32_t y, Pen pen, const char *text)
{
    int count = (pen.room ? pen.room : OVERLAY_WIDTH - x) / (LETTER * pen.scale);
    letter_text(&(Lettering){ canvas->font, pen.scale, pen.ink, fill_canvas, canvas }, x, y, text, count);
}

void overlay_write_centred(OverlayCanvas *canvas, int32_t y, Pen pen, const char *text)
{
    int32_t width = min32(utf8_length(text) * LETTER * pen.scale, pen.room ? pen.room : OVERLAY_WIDTH);
    overlay_write(canvas, (OVERLAY_WIDTH - width) / 2, y, pen, text);
}
