/* cel_store.h: a copy of each cel that has been drawn, with smaller ones for when it is far away. Nobody need
 * say when a picture changes, since the copy is compared with it once in each drawing. */
#pragma once

#include "palette_notes.h"
#include "vrstudio/world/bitmap.h"

enum { MOST_HALVINGS = 10 };
_Static_assert(MOST_BITMAP_SIDE >> MOST_HALVINGS == 1, "Any cel can be halved to one pixel");

/* Palette entries, row by row. */
typedef struct {
    const uint8_t *pixels;
    int32_t width, height;
} Texture;

typedef struct {
    int64_t compared; /* in which drawing */
    bool has_clear;
    int32_t width, height;
    Bytes halved[MOST_HALVINGS + 1]; /* so many times; empty until it is needed */
} CelCopy;

typedef ARRAY(CelCopy *) CelCopies;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(CelCopies) by_id;
    int64_t drawing; /* the caller counts them from 1 */
} CelStore;

/* Returns the copy of the cel that has those pixels, which lasts as long as the store. */
CelCopy *cel_store_find(CelStore *store, const Bitmap *bitmap, const uint8_t *pixels);
/* Forgets the smaller cels, whose colours depend on the palette. */
void cel_store_recolor(CelStore *store);
void cel_store_free(CelStore *store);

/* Returns a cel halved so many times. Each pixel has the mean colour of those under it that are not clear. */
Texture cel_halved(CelCopy *copy, int times, PaletteNotes *notes);
