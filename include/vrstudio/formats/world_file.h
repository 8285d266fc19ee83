/* world_file.h: worlds from files of every format, told apart by content, and to files of our own. Messages
 * have a line or name an offset, but not the file: see error_name_file. */
#pragma once

#include "vrstudio/formats/file.h"
#include "vrstudio/world/world.h"

typedef enum {
    FORMAT_WORLD,     /* .vrw */
    FORMAT_PIECE,     /* .vro: a saved object or group, as a world of one area */
    FORMAT_KIT_DOS,   /* .RUN, or the bare world inside one */
    FORMAT_KIT_ST,    /* .DAT of the Atari ST and Amiga */
    FORMAT_MORFIT,    /* .wld */
    FORMAT_KIT_8_BIT, /* of the Spectrum, CPC or C64, bare or on tape or disk */
    FORMAT_MADE_GAME, /* a web page or a program that Make wrote */
    FORMAT_ARCHIVED,  /* any of those but a piece, inside a zip or an emulator's snapshot */
    FORMAT_MODEL,     /* .obj, even in a zip: another program's model, as a piece */
} WorldFormat;

/* Whether it holds something to place in a world, and not a whole one. */
static inline bool format_is_piece(WorldFormat format)
{
    return format == FORMAT_PIECE || format == FORMAT_MODEL;
}

/* Of the names that people give to files with worlds in them. */
#define WORLD_ENDINGS ".vrw .run .kit .dat .tap .tzx .bin .prg .sna .z80 .zip .wld .html .htm .exe"

/* What is known of a file besides its world. */
typedef struct {
    WorldFormat format;
    uint64_t hash; /* bytes_hash of the file, to tell whether it changes */
    Text notes;    /* what the reader skipped or altered, a line each; release it with ARRAY_FREE */
} LoadReport;

/* Reads and checks a file into *world, which owned nothing. report may be NULL. On failure neither owns
 * anything. The path may go on into a zip or a snapshot, as in games.zip/CASTLE.RUN, and must if that holds
 * several worlds. */
bool world_load(const char *path, World *world, LoadReport *report, Error *err);
/* Returns a path for each world in a zip or a snapshot that has several, and otherwise none; see paths_free.
 */
Paths world_choices(const char *path);
/* Returns the start of the path that names a file, which is all of it unless it goes on into one. The caller
 * frees it. */
char *world_holder(const char *path);
/* As world_load, from memory. */
bool world_read(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);

/* Refuses to let the file be replaced if it is a world, even one that does not load. One of our own may be
 * replaced by a world, since world_save keeps a backup. A made game may be replaced, since it is made again
 * and again. */
bool world_is_spared(const char *path, bool by_world, Error *err);

/* Appends the text of a FORMAT_WORLD or FORMAT_PIECE file. */
void world_write(const World *world, WorldFormat format, Text *out);
/* Saves that text with file_save, keeping a backup. hash, which may be NULL, gets the file's bytes_hash. */
bool world_save(const char *path, const World *world, WorldFormat format, uint64_t *hash, Error *err);
