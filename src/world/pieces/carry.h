/* carry.h: the places that a script names, as in MOVETO. */
#pragma once

#include "vrstudio/world/world.h"

/* Returns the text with those places offset, for the caller to free; NULL if that changes nothing. */
char *script_offset(const World *world, const char *text, Vec3 offset);
