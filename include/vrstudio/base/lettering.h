/* lettering.h: text in a bitmap font, on anything that can fill a rectangle; and breaking it into lines. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/base/geometry.h"
#include "vrstudio/base/text.h"

typedef struct {
    const Font *font;
    int32_t scale; /* pixels to a dot of the font */
    uint32_t ink;
    void (*fill)(void *surface, Rect rect, uint32_t ink);
    void *surface;
} Lettering;

/* Paints one character with its top left at x, y. */
void letter_glyph(const Lettering *lettering, int32_t x, int32_t y, uint32_t code);
/* Paints at most `count` characters of UTF-8 from there, and returns the x of their end. */
int32_t letter_text(const Lettering *lettering, int32_t x, int32_t y, const char *text, int count);
/* Returns how many characters go on the line that starts at *text, which ends at a line feed or else at the
 * last space that lets it fit; and steps to the start of the next. */
int text_break_line(const char **text, int columns);
/* Appends words as a designer types them, with a line feed for each \N. */
void text_append_lines(Text *out, const char *typed);
