/* zips.h: zips put together in memory, so that a test can spoil them. */
#pragma once

#include "support/files.h"

/* Offsets in an entry of a zip's directory. */
enum { ZIP_FLAGS = 8, ZIP_METHOD = 10, ZIP_CHECKSUM = 16, ZIP_SIZE = 24, ZIP_LOCAL = 42 };

/* All zeros is an empty one. */
typedef struct {
    Bytes files, directory;
    int count;
} Zip;

/* Adds a deflated file, and returns its entry, which is good until the next is added. */
uint8_t *zip_add(Zip *zip, const char *name, const void *data, size_t size);
/* As zip_add, of a string. */
uint8_t *zip_add_text(Zip *zip, const char *name, const char *text);
/* As zip_add, of a file's bytes. */
uint8_t *zip_add_file(Zip *zip, const char *name, const char *path);
/* Returns the whole file, for ARRAY_FREE, and leaves the zip empty. */
Bytes zip_finish(Zip *zip);
/* Writes that in the folder and returns its path, as folder_path does. */
const char *zip_save(Zip *zip, Folder *folder, const char *name);
