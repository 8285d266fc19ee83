#include "vrstudio/ui/canvas.h"

#include "vrstudio/base/lettering.h"

static void fill_canvas(void *canvas, Rect rect, uint32_t color)
{
    canvas_fill(canvas, rect, color);
}

void canvas_glyph(const Canvas *canvas, const Font *font, int32_t x, int32_t y, uint32_t code, uint32_t color)
{
    if (canvas->pixels)
        letter_glyph(&(Lettering){ font, 1, color, fill_canvas, (void *)canvas }, x, y, code);
}

/* Paints the first `count` characters, and returns the x of their end. */
static int32_t paint_some(const Canvas *canvas, const Font *font, Rect at, const char *text, int count,
                          uint32_t color)
{
    if (!canvas->pixels)
        return at.left + count * font->width;
    return letter_text(&(Lettering){ font, 1, color, fill_canvas, (void *)canvas }, at.left, at.top, text,
                       count);
}

int32_t canvas_text(const Canvas *canvas, const Font *font, int32_t x, int32_t y, const char *text,
                    uint32_t color)
{
    return paint_some(canvas, font, (Rect){ .left = x, .top = y }, text, utf8_length(text), color);
}

/* Three dots in the room of one character, which none of the fonts has. */
static void paint_ellipsis(const Canvas *canvas, const Font *font, int32_t x, int32_t y, uint32_t color)
{
    int32_t dot = font->height / 8;
    int32_t baseline = font->height * 5 / 8 + (dot == 1);
    for (int32_t i = 0; i < 3; i++)
        canvas_fill(canvas, (Rect){ x + i * (dot + 1), y + baseline, dot, dot }, color);
}

bool canvas_label(const Canvas *canvas, const Font *font, Rect rect, const char *text, uint32_t color,
                  Align align)
{
    int length = utf8_length(text);
    int room = rect.width / font->width;
    rect.top += (rect.height - font->height) / 2;
    if (length <= room) {
        int32_t spare = rect.width - length * font->width;
        canvas_text(canvas, font, rect.left + spare * (int32_t)align / ALIGN_RIGHT, rect.top, text, color);
    } else if (room > 0) {
        paint_ellipsis(canvas, font, paint_some(canvas, font, rect, text, room - 1, color), rect.top, color);
    }
    return length <= room;
}

int32_t canvas_paragraph(const Canvas *canvas, const Font *font, Rect rect, const char *text, uint32_t color)
{
    Canvas within = canvas_within(canvas, rect);
    Rect line = rect;
    for (; *text; line.top += font->height) {
        const char *start = text;
        paint_some(&within, font, line, start, text_break_line(&text, max32(1, rect.width / font->width)),
                   color);
    }
    return line.top - rect.top;
}
