/* loading.h: files put together in memory, and what loading them gives. */
#pragma once

#include "support/files.h"

typedef struct {
    World world;
    Text notes;
} Loaded;

/* Writes hexadecimal bytes into a file, which grows to hold them. They go at its end until a word with a
 * colon gives an offset, as in "0xB4: 3F 500: 0000 00FC". */
void put_hex(Bytes *file, const char *hex);
/* Returns the bytes of a text, without its terminator. */
Bytes bytes_of_text(const char *text);

/* Frees the file and returns its world, for the caller to pass to loaded_free. Fails if it is refused. */
Loaded load_bytes(Bytes file);
/* As load_bytes, from a path, so that the files beside it are found. */
Loaded load_path(const char *path);
void loaded_free(Loaded *loaded);
/* Frees the file, and fails unless it is refused with those words. Returns the line that is blamed. */
int assert_unreadable(Bytes file, const char *cause);
