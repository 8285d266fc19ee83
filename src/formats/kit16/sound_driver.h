/* sound_driver.h: the last part of a .RUN, which is machine code with its sounds inside. It is never run. */
#pragma once

#include "../io/words.h"
#include "vrstudio/world/check.h"

/* Keeps the driver in a world that has no sounds yet, and gives it the PC speaker's; or else adds a note. */
void sound_driver_read(Slice driver, World *world, Text *notes);
/* Appends the driver that the world came with, or else one that does nothing. */
void sound_driver_write(const World *world, Bytes *driver, Problems *problems);
/* Whether the sound is just what the world's driver plays in that slot. */
bool sound_driver_plays(const World *world, const Sound *sound);
