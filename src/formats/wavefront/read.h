/* read.h: a Wavefront OBJ, as a piece that is one group. */
#pragma once

#include "../models/beside.h"
#include "vrstudio/formats/world_file.h"

bool wavefront_recognises(const uint8_t *data, size_t size);
/* Fills a blank world, and the report's format and notes. */
bool wavefront_read(Slice file, Beside *beside, World *world, LoadReport *report, Error *err);
