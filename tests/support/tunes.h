/* tunes.h: one tiny tune in every format: middle C for a quarter of a second, then silence until it repeats.
 */
#pragma once

#include "support/files.h"

enum { TUNE_HZ = 261, TUNE_MILLISECONDS = 1280 };

/* Saves it under a name in the folder, as its extension says (.mod, .s3m, .xm, .it, or .stk for 15 samples),
 * and returns the path.
 */
const char *save_module(Folder *folder, const char *name);
/* The same as Ogg Vorbis, by oggenc, with silence up to that length. Only the first channel sounds. */
const char *save_ogg(Folder *folder, const char *name, int rate, int channels, int milliseconds);
/* Returns a file's bytes, for the caller to free. */
Bytes bytes_of_file(const char *path);
/* Gives the world a tune of that number: the file's, or an empty one if the path is NULL. */
void add_tune(World *world, int32_t id, const char *name, const char *path);
