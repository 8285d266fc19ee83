/* kit16.h: the files of Virtual Reality Studio, the 16-bit Construction Kit. Each reader fills a blank world,
 * and the report's format and notes. */
#pragma once

#include "vrstudio/formats/world_file.h"
#include "vrstudio/world/check.h"

enum { MOST_DOS_BYTES = 65535 }; /* of a bare world */

/* A DOS .RUN, or the bare world inside one. */
bool kit16_is_dos(const uint8_t *data, size_t size);
bool kit16_read_dos(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);
/* Those two, as rows of vintage.h write them. */
void kit16_write_run(const World *world, Bytes *file, Problems *problems);
void kit16_write_kit(const World *world, Bytes *file, Problems *problems);
/* As kit16_write_kit, into empty bytes, but says nothing of what only a .RUN has a place for. */
void kit16_write_world(const World *world, Bytes *block, Problems *problems);

/* An Atari ST or Amiga .DAT, masked or not. */
bool kit16_is_st(const uint8_t *data, size_t size);
bool kit16_read_st(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);
/* Adds the border from the .BDR beside the world's file, or a note on why not. */
void kit16_add_st_border(const char *path, World *world, Text *notes);
