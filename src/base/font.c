#include "vrstudio/base/font.h"

static int compare_codes(const void *a, const void *b)
{
    return ((const Glyph *)a)->code - ((const Glyph *)b)->code;
}

const Glyph *font_glyph(const Font *font, uint32_t code)
{
    static const Glyph missing = { .rows = { 0x00, 0xF8, 0x88, 0x88, 0x88, 0x88, 0xF8 } };
    if (font->glyphs.count == 0)
        return &missing;
    Glyph wanted = { .code = (int32_t)code };
    const Glyph *found =
        bsearch(&wanted, font->glyphs.items, (size_t)font->glyphs.count, sizeof wanted, compare_codes);
    return found ? found : &missing;
}

void font_free(Font *font)
{
    ARRAY_FREE(&font->glyphs);
}
