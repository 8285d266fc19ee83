/* sound_file.h: reading recorded sounds. */
#pragma once

#include "vrstudio/world/world.h"

/* Reads a WAV or Ogg Vorbis file of any rate, depth and number of channels as the samples of a Sound, for the
 * caller to free. */
bool sound_decode(const uint8_t *bytes, size_t size, Bytes *samples, Error *err);
/* As sound_decode, from a file. */
bool sound_load(const char *path, Bytes *samples, Error *err);
