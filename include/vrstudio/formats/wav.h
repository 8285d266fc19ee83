/* wav.h: reading recorded sounds. */
#pragma once

#include "vrstudio/world/world.h"

/* Reads a WAV file of any rate, depth and number of channels as the samples of a Sound, for the caller to
 * free. */
bool wav_decode(const uint8_t *bytes, size_t size, Bytes *samples, Error *err);
/* As wav_decode, from a file. */
bool wav_load(const char *path, Bytes *samples, Error *err);
