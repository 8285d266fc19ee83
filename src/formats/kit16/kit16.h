/* kit16.h: the files of Virtual Reality Studio, the 16-bit Construction Kit. Each reader fills a blank world,
 * and the report's format and notes. */
#pragma once

#include "vrstudio/formats/world_file.h"

/* A DOS .RUN, or the bare world inside one. */
bool kit16_is_dos(const uint8_t *data, size_t size);
bool kit16_read_dos(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);

/* An Atari ST or Amiga .DAT, masked or not. */
bool kit16_is_st(const uint8_t *data, size_t size);
bool kit16_read_st(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);
/* Adds the border from the .BDR beside the world's file, or a note on why not. */
void kit16_add_st_border(const char *path, World *world, Text *notes);
