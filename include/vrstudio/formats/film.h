/* film.h: a picture's file with all its frames, at a size that a world can hold. */
#pragma once

#include "vrstudio/formats/picture.h"
#include "vrstudio/world/bitmap.h"

enum { MOST_FILM_PIXELS = 1 << 28 }; /* in all the frames of a file, before they are shrunk */

typedef struct {
    Picture frames; /* one below another */
    int32_t frame_height;
    Numbers times; /* hundredths of a second for each */
    bool once;     /* it does not start again */
} Film;

/* As picture_decode. Only a GIF has more than one frame. Pass it to film_free. */
bool film_decode(const uint8_t *data, size_t size, Film *film, Error *err);
/* As film_decode, from a file. */
bool film_load(const char *path, Film *film, Error *err);
/* Releases the frames and their times. */
void film_free(Film *film);
