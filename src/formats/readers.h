/* readers.h: what passes between the table of readers and the opening of archives. */
#pragma once

#include "models/beside.h"
#include "vrstudio/formats/world_file.h"

/* What can be told of a file without reading its world. */
typedef enum {
    LOOKS_LIKE_NO_WORLD,
    LOOKS_LIKE_1991, /* those formats are known by very little, but their worlds are small and soon tried */
    LOOKS_LIKE_A_WORLD,
} Likeness;

/* As world_read, of a file that may name others. It releases `beside`. */
bool world_read_with(Slice file, Beside beside, World *world, LoadReport *report, Error *err);

Likeness world_likeness(const char *name, Slice file);
/* Whether world_read would take it for a zip or a snapshot. */
bool is_archive(Slice file);

/* The reader of zips and snapshots: it reads the one world in them, and refuses if there are several. */
bool archive_read_world(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);
/* As world_read, of the world that a path inside the archive names. */
bool archive_read_named(Slice file, const char *path, World *world, LoadReport *report, Error *err);
/* Appends the path of each world in an archive, for the caller to free. False if there is none. */
bool archive_list_worlds(Slice file, Paths *paths, Error *err);
