/* canvas.h: painting on 32-bit pixels. Everything is clipped, so any coordinates are safe. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/base/geometry.h"
#include "vrstudio/ui/theme.h"
#include "vrstudio/world/colors.h"

/* All zeros is a canvas that paints nothing. */
typedef struct {
    uint32_t *pixels; /* borrowed */
    int32_t width;
    Rect clip;
} Canvas;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* A small bitmap as rows of equal length, ended by NULL. A letter is a pixel, and any other is clear:
 *     k ink   d dark   s shadow   f face   w white   n navy   D deep blue   b blue   B pale blue
 *     r red   g green  G lime     y yellow c cyan    p pink */
typedef const char *const Art[];

/* Returns a canvas over the pixels, clipped to all of them. */
Canvas canvas_over(uint32_t *pixels, int32_t width, int32_t height);
/* Returns a canvas that paints only on the part of this one that is within the rectangle. */
Canvas canvas_within(const Canvas *canvas, Rect rect);

void canvas_fill(const Canvas *canvas, Rect rect, uint32_t color);
void canvas_plot(const Canvas *canvas, int32_t x, int32_t y, uint32_t color);
/* Paints the rectangle's outermost pixels. */
void canvas_outline(const Canvas *canvas, Rect rect, uint32_t color);
/* Paints a line with both its ends. */
void canvas_line(const Canvas *canvas, int32_t x1, int32_t y1, int32_t x2, int32_t y2, uint32_t color);
/* Paints a panel that stands out, with a dark outline; its edge is 2 pixels wide. */
void canvas_raised(const Canvas *canvas, Rect rect, uint32_t face);
/* Paints a well, as for a read-out or a list; its edge is 1 pixel wide. */
void canvas_sunken(const Canvas *canvas, Rect rect, uint32_t face);
/* Paints only that edge, round what will be painted anyway. */
void canvas_sunken_edge(const Canvas *canvas, Rect rect);
/* Fills the rectangle with a shade's pattern. */
void canvas_shade(const Canvas *canvas, Rect rect, const Colors *colors, uint8_t shade);
/* Paints a bitmap in the middle of the rectangle; if `greyed`, as that of something disabled. */
void canvas_art(const Canvas *canvas, Rect rect, Art art, bool greyed);

/* Paints one character with its top left at x, y. */
void canvas_glyph(const Canvas *canvas, const Font *font, int32_t x, int32_t y, uint32_t code,
                  uint32_t color);
/* Paints one line of UTF-8 from there, and returns the x of its end. */
int32_t canvas_text(const Canvas *canvas, const Font *font, int32_t x, int32_t y, const char *text,
                    uint32_t color);
/* Paints one line halfway down the rectangle. One too long ends in an ellipsis, and false is returned. */
bool canvas_label(const Canvas *canvas, const Font *font, Rect rect, const char *text, uint32_t color,
                  Align align);
/* Paints text broken at spaces and line ends, and returns the height that all of it would need. */
int32_t canvas_paragraph(const Canvas *canvas, const Font *font, Rect rect, const char *text, uint32_t color);

/* Layout by cutting: each takes a strip from that side of *rect, drops a gap after it, and returns
 * the strip. */
Rect cut_top(Rect *rect, int32_t height, int32_t gap);
Rect cut_bottom(Rect *rect, int32_t height, int32_t gap);
Rect cut_left(Rect *rect, int32_t width, int32_t gap);
Rect cut_right(Rect *rect, int32_t width, int32_t gap);
/* Returns one of `count` equal columns of the rectangle, with a gap between each two. */
Rect rect_column(Rect rect, int index, int count, int32_t gap);
