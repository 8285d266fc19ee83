/* morfit.h: the .wld text files of Morfit, later called 3DSTATE. */
#pragma once

#include "../models/beside.h"
#include "vrstudio/formats/world_file.h"

bool morfit_recognises(const uint8_t *data, size_t size);
/* Fills a blank world, and the report's format and notes. */
bool morfit_read(Slice file, Beside *beside, World *world, LoadReport *report, Error *err);
