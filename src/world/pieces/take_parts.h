/* take_parts.h: the first step in making a piece. */
#pragma once

#include "vrstudio/world/belongings.h"
#include "vrstudio/world/references.h"

/* Returns a piece with the objects and entrances, their animators, and the procedures that those call. */
World take_parts(const Belongings *belongings);
/* Adds the tracks that its scripts follow. */
void take_tracks(const World *world, World *piece);
/* Adds the procedures that its scripts have since come to call. */
void take_procedures(const Belongings *belongings, World *piece);
/* Returns all that the piece so far refers to, for ARRAY_FREE. Its scripts are read in the world that they
 * come from, since it has not yet all that they name. */
References references_so_far(const World *world, const World *piece);
/* Takes the records of a kind, such as variables' names, whose numbers the piece uses. */
void take_referred(const World *world, RecordKind kind, World *piece);
