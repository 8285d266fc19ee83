/* overlay_canvas.h: the session's picture, of any size, drawn on as if it were 640 by 400. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/base/geometry.h"

enum { OVERLAY_WIDTH = 640, OVERLAY_HEIGHT = 400, LETTER = 8, LINE_HEIGHT = 10 };

enum {
    INK_PLAIN = 0xFFFFFF,
    INK_FAINT = 0x9FA8D0,
    INK_HEADING = 0x6EE0F0,
    INK_BRIGHT = 0xFFE14A,
    INK_DARK = 0x10101C,
    INK_PANEL = 0x1A237E,
};

typedef struct {
    ARRAY(uint32_t) pixels;
    int32_t width, height;
    const Font *font;
} OverlayCanvas;

typedef struct {
    uint32_t ink;
    int32_t scale; /* 1 for letters 8 across */
    int32_t room;  /* text is cut to this width; 0 for no limit */
} Pen;

/* Returns the picture's pixels that a rectangle covers. */
Rect overlay_pixels(const OverlayCanvas *canvas, Rect rect);
/* Fills pixels of the picture itself, with a colour 0xRRGGBB. */
void overlay_fill_pixels(OverlayCanvas *canvas, Rect pixels, uint32_t ink);
/* Fills a rectangle, likewise. */
void overlay_fill(OverlayCanvas *canvas, Rect rect, uint32_t ink);
/* Makes a rectangle dark enough to write on, while what is there still shows. */
void overlay_dim(OverlayCanvas *canvas, Rect rect);
/* Draws an opaque panel with an edge and a shadow. */
void overlay_panel(OverlayCanvas *canvas, Rect rect);
/* Writes one line from its top left corner. */
void overlay_write(OverlayCanvas *canvas, int32_t x, int32_t y, Pen pen, const char *text);
/* Writes one line in the middle of the canvas's width. */
void overlay_write_centred(OverlayCanvas *canvas, int32_t y, Pen pen, const char *text);
