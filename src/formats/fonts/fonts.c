#include "baked.h"

#include <string.h>

bool font_load(FontName name, Font *font, Error *err)
{
    (void)err;
    const struct BakedFont *baked = &baked_fonts[name];
    *font = (Font){ .width = baked->width, .height = baked->height };
    ARRAY_RESIZE(&font->glyphs, baked->count);
    memcpy(font->glyphs.items, baked->glyphs, (size_t)baked->count * sizeof(Glyph));
    return true;
}
