/* picture_output.h: writing indexed pictures, still or moving. Files are replaced whole or not at all. */
#pragma once

#include "vrstudio/world/colors.h"

/* Borrowed pixels, row by row from the top, and the PALETTE_SIZE colours that they index. */
typedef struct {
    int32_t width, height;
    const uint8_t *pixels;
    const Rgb *palette;
} IndexedPicture;

/* Saves a PNG that keeps the picture's indices and its whole palette. */
bool png_save(IndexedPicture picture, const char *path, Error *err);
/* As png_save, but entry 0 is clear. */
bool png_save_clear(IndexedPicture picture, const char *path, Error *err);

/* A GIF that is being put together in memory. */
typedef struct Gif Gif;

/* Returns a GIF with no frames, for the caller to pass to gif_free. */
Gif *gif_new(void);
/* Adds a frame that shows for so many ticks of 1/50 s. All have one size; each has its own palette. */
void gif_add(Gif *gif, IndexedPicture frame, int32_t ticks);
/* Ends the GIF and saves it. After this it can only be freed. */
bool gif_save(Gif *gif, const char *path, Error *err);
/* Releases the GIF; NULL is allowed. */
void gif_free(Gif *gif);
