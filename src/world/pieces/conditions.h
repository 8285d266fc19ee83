/* conditions.h: the conditions that a piece needs, though they are not its objects'. Its initial condition
 * holds commands for the start of a game, and its area's conditions start its animators. */
#pragma once

#include "insertion.h"

/* Gives the piece each general condition that works with its parts or the marked variables, and with no other
 * part. */
void take_general_conditions(const World *world, const bool *used, World *piece);
/* Gives it the commands, outside any IF or LOOP, by which the world's conditions start its animators, and by
 * which the initial one sets up its parts and those of its variables that are marked. */
void take_starters(const World *world, const bool *variables, World *piece);

/* Returns a view of the piece without the general conditions that the world has under the same name. Release
 * it with ARRAY_FREE(&view.conditions). */
World without_known_conditions(const World *world, const World *piece);
/* Adds the piece's conditions, once the rest of it is in the world. */
void put_conditions(Insertion *insertion);
