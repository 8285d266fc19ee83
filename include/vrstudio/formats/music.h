/* music.h: the files that tunes hold, and playing them. Libraries do the decoding. */
#pragma once

#include "vrstudio/game/sound.h"

typedef enum { DECODER_MODULE, DECODER_OGG, DECODER_COUNT } DecoderId;

typedef struct {
    const char *name; /* "XM" */
    DecoderId decoder;
} TuneFormat;

/* A tune that is being played. */
typedef struct Playback Playback;

/* Returns what the file begins as, or NULL. */
const TuneFormat *tune_format(const Bytes *file);
/* Reads a file that can be played into *file, which owned nothing. On failure that is empty. */
bool tune_load(const char *path, Bytes *file, Error *err);
/* Whether the file can be played. */
bool tune_check(const Bytes *file, Error *err);
/* Whether one of the world's tunes needs that decoder. */
bool tunes_need(const World *world, DecoderId decoder);

/* Returns the file at its start, for the caller to pass to playback_free, or NULL. It keeps its own copy. */
Playback *playback_new(const Bytes *file, Error *err);
/* Writes the next `count` moments, at MUSIC_RATE. After its end a tune begins again. */
void playback_fill(Playback *playback, Stereo *out, int count);
/* NULL is allowed. */
void playback_free(Playback *playback);
