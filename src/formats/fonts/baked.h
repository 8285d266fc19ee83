/* baked.h: the table of glyphs that the build makes with main.c. */
#pragma once

#include "vrstudio/formats/assets.h"

extern const struct BakedFont {
    int32_t width, height;
    const Glyph *glyphs;
    int count;
} baked_fonts[FONT_COUNT];
