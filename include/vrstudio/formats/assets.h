/* assets.h: files that are built into the program; app/programs.cmake says which. */
#pragma once

#include "vrstudio/base/error.h"
#include "vrstudio/base/font.h"

typedef struct {
    const char *name;    /* usually its path under assets/ */
    const uint8_t *data; /* a zero byte follows it */
    const size_t *size;
} Asset;

typedef enum {
    FONT_LARGE,      /* 8x16 */
    FONT_INSTRUMENT, /* 8x8 */
    FONT_SMALL,      /* 6x8; it lacks most accents and all Cyrillic, so it is not for users' names */
    FONT_COUNT
} FontName;

/* Ends with a row whose name is NULL. */
extern const Asset assets[];

/* Returns the asset with that path, or NULL. */
const Asset *asset_find(const char *name);
/* Returns its length in bytes. */
size_t asset_size(const Asset *asset);

/* Copies a built-in font, for the caller to pass to font_free. */
bool font_load(FontName name, Font *font, Error *err);
