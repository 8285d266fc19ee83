/* palette_use.h: finding room in a world's palette without changing how anything in it looks. */
#pragma once

#include "vrstudio/formats/picture.h"
#include "vrstudio/world/edit.h"

/* Says which entries the world uses, leaving out its border. One that is in use can be shared, unless some
 * area has another colour there than `palette` has. */
void palette_find_uses(const World *world, const Rgb palette[PALETTE_SIZE], EntryUse uses[PALETTE_SIZE]);
/* Gives the entries that are `taken` those colours, in the world and in every area. */
void palette_store(Edit *edit, const bool taken[PALETTE_SIZE], const Rgb palette[PALETTE_SIZE]);
