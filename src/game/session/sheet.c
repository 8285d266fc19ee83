#include "sheet.h"

#include "vrstudio/base/text.h"

enum { SHADOW = 6 };

static const uint32_t opaque = 0xFF000000;

Rect sheet_pixels(const Sheet *sheet, Rect rect)
{
    Rect pixels = rect_resized(rect, SHEET_WIDTH, SHEET_HEIGHT, sheet->width, sheet->height);
    return rect_intersect(pixels, (Rect){ 0, 0, sheet->width, sheet->height });
}

void sheet_fill_pixels(Sheet *sheet, Rect pixels, uint32_t ink)
{
    pixels = rect_intersect(pixels, (Rect){ 0, 0, sheet->width, sheet->height });
    for (int32_t y = pixels.top; y < pixels.top + pixels.height; y++)
        for (int32_t x = pixels.left; x < pixels.left + pixels.width; x++)
            sheet->pixels.items[y * sheet->width + x] = opaque | ink;
}

void sheet_fill(Sheet *sheet, Rect rect, uint32_t ink)
{
    sheet_fill_pixels(sheet, sheet_pixels(sheet, rect), ink);
}

void sheet_dim(Sheet *sheet, Rect rect)
{
    Rect pixels = sheet_pixels(sheet, rect);
    for (int32_t y = pixels.top; y < pixels.top + pixels.height; y++)
        for (int32_t x = pixels.left; x < pixels.left + pixels.width; x++) {
            uint32_t *pixel = &sheet->pixels.items[y * sheet->width + x];
            *pixel = opaque | (*pixel >> 2 & 0x3F3F3F);
        }
}

void sheet_panel(Sheet *sheet, Rect rect)
{
    sheet_dim(sheet, (Rect){ rect.left + SHADOW, rect.top + SHADOW, rect.width, rect.height });
    sheet_fill(sheet, rect, INK_FAINT);
    sheet_fill(sheet, rect_inset(rect, 2), INK_PANEL);
}

static void write_glyph(Sheet *sheet, int32_t x, int32_t y, Pen pen, const Glyph *glyph)
{
    for (int row = 0; row < LETTER; row++)
        for (int column = 0; column < LETTER; column++)
            if (glyph->rows[row] << column & 0x80)
                sheet_fill(sheet, (Rect){ x + column * pen.scale, y + row * pen.scale, pen.scale, pen.scale },
                           pen.ink);
}

void sheet_write(Sheet *sheet, int32_t x, int32_t y, Pen pen, const char *text)
{
    int32_t advance = LETTER * pen.scale;
    int32_t right = pen.room ? x + pen.room : SHEET_WIDTH;
    for (; *text && x + advance <= right; x += advance)
        write_glyph(sheet, x, y, pen, font_glyph(sheet->font, utf8_next(&text)));
}

void sheet_write_centred(Sheet *sheet, int32_t y, Pen pen, const char *text)
{
    int32_t width = min32(utf8_length(text) * LETTER * pen.scale, pen.room ? pen.room : SHEET_WIDTH);
    sheet_write(sheet, (SHEET_WIDTH - width) / 2, y, pen, text);
}
