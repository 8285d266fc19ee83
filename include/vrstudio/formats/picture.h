/* picture.h: reading people's pictures, and bringing them to a size and a palette. */
#pragma once

#include "vrstudio/world/colors.h"

#define PICTURE_EXTENSIONS \
    ".png .gif .jpg .jpeg .bmp .pcx .lbm .bbm .iff .ilbm .neo .pi1 .pi2 .pi3 .pc1 .pc2 .pc3"

enum { MOST_PICTURE_SIDE = 8192, MOST_PICTURE_BYTES = 256 << 20 };

typedef struct {
    int32_t width, height;
    Rgb *pixels;      /* row by row from the top */
    uint8_t *clarity; /* for each, 255 less its opacity; NULL if all are solid */
} Picture;

/* What picture_reduce may do with an entry of the palette. */
typedef enum {
    ENTRY_FREE,   /* give it any colour */
    ENTRY_SHARED, /* use it as it is */
    ENTRY_BARRED, /* neither */
} EntryUse;

/* Reads LBM/IFF, PCX, PNG, GIF, JPEG, BMP, NEOchrome or Degas, told apart by content. What is clear comes out
 * black. Pass it to picture_free. */
bool picture_decode(const uint8_t *data, size_t size, Picture *picture, Error *err);
/* As picture_decode, from a file. */
bool picture_load(const char *path, Picture *picture, Error *err);
/* Returns a black picture for the caller to pass to picture_free. */
Picture picture_new(int32_t width, int32_t height);
/* Releases the pixels. */
void picture_free(Picture *picture);

/* Returns the picture stretched or shrunk to that size, for the caller to pass to picture_free. */
Picture picture_fit(const Picture *picture, int32_t width, int32_t height);
/* Returns a palette entry for each pixel, for the caller to free. Free entries get the picture's colours,
 * exactly if there are enough of them, and each colour takes the one that was most like it. At least one
 * entry must not be barred. */
Bytes picture_reduce(const Picture *picture, const EntryUse uses[PALETTE_SIZE], Rgb palette[PALETTE_SIZE]);
