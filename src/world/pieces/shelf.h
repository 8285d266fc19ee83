/* shelf.h: copies of what instances show, for when the sources themselves will not be there. They have the
 * sources' conditions, animators, tracks and entrances, and share their variables, so the instances play as
 * before. */
#pragma once

#include "vrstudio/world/edit.h"
#include "vrstudio/world/references.h"

/* Adds an empty area of that number, unless the world has one. */
void shelf_make(Edit *edit, int32_t shelf);
/* Copies the sources of the instances that the references are from to the end of that area, and has the
 * instances show the copies. Fails if numbers run out. */
bool shelve_sources(Edit *edit, int32_t shelf, const References *instances, Error *err);
/* Returns one area of a piece as a piece in itself, with the procedures that it calls; only the first has
 * the general conditions. All else is borrowed, so pass it to piece_side_free. */
World piece_side(const World *piece, int index);
void piece_side_free(World *side);
