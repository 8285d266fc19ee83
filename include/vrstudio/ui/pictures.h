/* pictures.h: widgets that show a world's pictures. What is clear shows as a grey check. */
#pragma once

#include "vrstudio/ui/widgets.h"

/* Fills the rectangle with the check that stands for clear. */
void canvas_clear_check(const Canvas *canvas, Rect rect);
/* Paints a cel of the picture stretched over the rectangle, and leaves what is clear alone. */
void canvas_cel(const Canvas *canvas, Rect rect, const Bitmap *bitmap, const uint8_t *pixels,
                const Colors *colors);
/* Paints a cel over the check, in proportion and as large as fits in the rectangle. */
void canvas_cel_sample(const Canvas *canvas, Rect rect, const Bitmap *bitmap, const uint8_t *pixels,
                       const Colors *colors);

typedef struct {
    const char *label, *hint;
    const char *empty; /* what to say if there are none */
    const Bitmaps *pictures;
    const Colors *colors;
    int32_t cell; /* pixels each way */
    bool finds;   /* typing finds a picture by its number or name, as in a list */
} UiPictures;

/* A scrolling grid to pick from by pointer or arrows; the state's `top` is a row. Each picture in view is
 * also a widget, "LABEL ID". */
ListAction ui_pictures(Ui *ui, Rect rect, UiPictures grid, ListState *state);
