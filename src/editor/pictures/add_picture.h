/* add_picture.h: new pictures for the world, each as one step of undo. */
#pragma once

#include "../document/document.h"

enum { NEW_PICTURE = -1 };

/* Finds the lowest number that no picture has and nothing refers to; false if there is none. */
bool picture_free_number(const World *world, int32_t *id, Error *err);
/* Adds a file's picture, named after it; or gives its pixels to the picture at `index`, unless NEW_PICTURE.
 */
bool picture_add_file(Document *document, const char *path, int index, Error *err);
/* Adds a copy of a picture whose palette is `source`'s, which may be this world. */
bool picture_add_copy(Document *document, const World *source, const Bitmap *bitmap, Error *err);
/* Returns a world that has every picture of the library, for world_free. */
World picture_library(void);
