/* file.h: whole files, read with a limit and written so that a failure loses nothing. No message here names
 * the file; error_name_file adds that. */
#pragma once

#include "vrstudio/platform/platform.h"

typedef enum {
    SAVE_PLAIN,
    SAVE_WITH_BACKUP, /* what the file held before is kept as NAME.bak */
    SAVE_PROGRAM,     /* the file can be run */
} SaveKind;

/* Refuses a file of that size if it is over `most`, or more than the memory could work with. */
bool file_fits(size_t size, size_t most, Error *err);
/* Reads a file of at most `most` bytes into *out, which owned nothing, for the caller to ARRAY_FREE. A zero
 * that is not counted follows the bytes. On failure *out is empty. */
bool file_read(const char *path, size_t most, Bytes *out, Error *err);
/* Writes the file with file_replace, so whole or not at all. */
bool file_save(const char *path, const void *data, size_t size, SaveKind kind, Error *err);
/* Whether the name ends in one of the extensions, such as ".png .gif", in any letter case. */
bool has_extension(const char *name, const char *extensions);
/* Releases each path, and the list. */
void paths_free(Paths *paths);
/* Whether anything has that name. */
bool file_exists(const char *path);
/* Whether it is a file that can be read again, where a pipe would wait or be empty. */
bool file_is_ordinary(const char *path);

/* Turns the message into "FILE:LINE: message", or "FILE: message" if it has no line. Always false. */
bool error_name_file(Error *err, const char *path);
