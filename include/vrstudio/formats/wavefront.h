/* wavefront.h: an area as a Wavefront OBJ model, for other 3D programs. */
#pragma once

#include "vrstudio/world/world.h"

#define WAVEFRONT_EXTENSION ".obj"

/* Saves what is drawn of the area at the start of a game, globals included, and beside it a .mtl of its
 * colours. Fails if nothing is drawn. The message does not name the OBJ. */
bool wavefront_save(const World *world, const Area *area, const char *path, Error *err);
