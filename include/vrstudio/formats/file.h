/* file.h: whole files, read with a limit and written so that a failure loses nothing. No message here names
 * the file; error_name_file adds that. */
#pragma once

#include "vrstudio/base/text.h"

typedef enum {
    SAVE_PLAIN,
    SAVE_WITH_BACKUP, /* what the file held before is kept as NAME.bak */
    SAVE_PROGRAM,     /* the file can be run */
} SaveKind;

/* Reads a file of at most `most` bytes into *out, which owned nothing, for the caller to ARRAY_FREE. A zero
 * that is not counted follows the bytes. On failure *out is empty. */
bool file_read(const char *path, size_t most, Bytes *out, Error *err);
/* Replaces the file whole or not at all, keeping its permissions and following a symbolic link. A device or
 * a pipe, such as /dev/stdout, is simply written to. */
bool file_save(const char *path, const void *data, size_t size, SaveKind kind, Error *err);
/* Whether anything has that name. */
bool file_exists(const char *path);
/* Whether it is a file that can be read again, where a pipe would wait or be empty. */
bool file_is_ordinary(const char *path);
/* Whether both paths lead to one existing file. */
bool file_same(const char *a, const char *b);

/* Returns the part of the path after its last slash. */
const char *path_name(const char *path);
/* Returns the end of the path's name from its last dot, such as ".vrw"; if there is none, the
 * closing zero. */
const char *path_extension(const char *path);
/* Returns the path with that extension (".vrw") in place of its own, for the caller to free. */
char *path_with_extension(const char *path, const char *extension);
/* Returns the folder that holds what the path names, for the caller to free. */
char *path_folder(const char *path);
/* Returns the path from the root, with its last name left as it is, for the caller to free. */
char *path_in_full(const char *path);
/* Returns folder/name, for the caller to free. */
char *path_join(const char *folder, const char *name);

/* Turns the message into "FILE:LINE: message", or "FILE: message" if it has no line. Always false. */
bool error_name_file(Error *err, const char *path);
