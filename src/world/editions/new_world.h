/* new_world.h: how a new 16-bit world begins, for its row in the table of editions. */
#pragma once

#include "vrstudio/world/world.h"

/* Gives it a border with a text window. */
void kit16_begin(World *world);
