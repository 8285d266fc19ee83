/* ogg.h: an Ogg Vorbis file in memory, a moment at a time. */
#pragma once

#include "../io/words.h"

#include "vrstudio/base/error.h"

#define OGG_MARK "OggS"

typedef struct Ogg Ogg;

/* Full scale is 1. */
typedef struct {
    float left, right;
} Moment;

/* Returns the file, which is borrowed, at its start, or NULL. It has at least one moment. */
Ogg *ogg_open(Slice file, Error *err);
void ogg_close(Ogg *ogg);
/* Returns its moments to the second. */
int32_t ogg_rate(const Ogg *ogg);
/* Gives the next moment; false at the end, or where the file is damaged past reading. */
bool ogg_next(Ogg *ogg, Moment *moment);
/* Goes back to the start. */
void ogg_rewind(Ogg *ogg);
