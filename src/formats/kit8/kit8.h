/* kit8.h: the files of the 8-bit Construction Kit. Each reader fills a blank world, and the report's format
 * and notes. Numbers are little-endian. */
#pragma once

#include "vrstudio/formats/world_file.h"
#include "vrstudio/world/check.h"

/* A Spectrum tape, TAP or TZX. */
bool kit8_is_tape(const uint8_t *data, size_t size);
bool kit8_read_tape(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);

/* A bare world, an AMSDOS file, a C64 PRG, or any other that has an unpacked world in it. */
bool kit8_is_file(const uint8_t *data, size_t size);
bool kit8_read_file(const uint8_t *data, size_t size, World *world, LoadReport *report, Error *err);

/* Writers for vintage.c: a Spectrum's tape, an Amstrad's AMSDOS file and a C64's PRG. */
void kit8_write_tap(const World *world, Bytes *file, Problems *problems);
void kit8_write_amsdos(const World *world, Bytes *file, Problems *problems);
void kit8_write_prg(const World *world, Bytes *file, Problems *problems);
