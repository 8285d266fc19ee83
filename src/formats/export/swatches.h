/* swatches.h: the materials of an export, and the files beside the OBJ that hold them. */
#pragma once

#include "vrstudio/world/colors.h"

/* All that faces have been given. */
typedef struct {
    const World *world;
    Colors colors;
    bool shades[PALETTE_SIZE];
    uint32_t
        levels[MOST_BITMAPS + 1]; /* by a picture's id: a bit for each level of light, up to PLAIN_LEVEL */
} Swatches;

/* Appends a name as one word. */
void append_word(Text *out, const char *name);
/* Appends the name of the material for a picture, or with NULL a shade, at a level of light. */
void swatches_use(Swatches *swatches, const Bitmap *picture, uint8_t shade, int level, Text *out);
/* Returns the path for the .mtl of an OBJ, for the caller to free. */
char *swatches_path(const char *model_path);
/* Saves the .mtl at that path, and beside it a PNG of each picture. The message names the file. */
bool swatches_save(const Swatches *swatches, const char *model_path, const char *path, Error *err);
