/* cels.h: what the pixel editor does to a picture. Places are its pixels, and may lie outside it. */
#pragma once

#include "vrstudio/world/bitmap.h"

typedef struct {
    int32_t x, y;
} Spot;

/* One cel, to be drawn on. */
typedef struct {
    uint8_t *pixels;
    Rect size;
} Sheet;

/* Returns a frame of the picture in one of its views. */
Sheet sheet_of(const Bitmap *bitmap, BitmapView view, int frame);
/* Draws a line with both its ends. */
void sheet_line(Sheet sheet, Spot from, Spot to, uint8_t entry);
/* Fills the rectangle that has those corners. */
void sheet_box(Sheet sheet, Spot from, Spot to, uint8_t entry);
/* Fills all of one colour that is joined to the spot. */
void sheet_fill(Sheet sheet, Spot spot, uint8_t entry);
/* Mirrors it, left for right. */
void sheet_flip(Sheet sheet);
/* Moves it by a step; what leaves one side comes in at the other. */
void sheet_roll(Sheet sheet, Spot step);

/* Each of these changes nothing if it fails, which is when the picture would pass a limit. */

/* Gives every cel another size: stretched, or else cut or padded at the top and the right. */
bool bitmap_resize(Bitmap *bitmap, int32_t width, int32_t height, bool stretch, Error *err);
/* Cuts each frame into a grid of frames, in the order of reading. */
bool bitmap_cut(Bitmap *bitmap, int32_t columns, int32_t rows, Error *err);
/* Puts a copy of a frame after it. */
bool bitmap_add_frame(Bitmap *bitmap, int frame, Error *err);
/* Adds a view, as a copy of one that it has. */
bool bitmap_add_view(Bitmap *bitmap, BitmapView view, BitmapView like, Error *err);

/* Takes out a frame, which must not be the only one. */
void bitmap_remove_frame(Bitmap *bitmap, int frame);
/* Takes out a view, likewise. */
void bitmap_remove_view(Bitmap *bitmap, BitmapView view);
