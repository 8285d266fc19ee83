/* font.h: fixed-width bitmap fonts, at most 8 by 16 pixels. */
#pragma once

#include "vrstudio/base/array.h"

enum { GLYPH_ROWS = 16 };

typedef struct {
    int32_t code;
    uint8_t rows[GLYPH_ROWS]; /* top first; the leftmost pixel is bit 7 */
} Glyph;

typedef struct {
    int32_t width, height;
    ARRAY(Glyph) glyphs; /* by rising code */
} Font;

/* Returns the glyph of a Unicode character, or a hollow box if the font has none. */
const Glyph *font_glyph(const Font *font, uint32_t code);
/* Releases the glyphs. */
void font_free(Font *font);
