/* own_variables.h: which variables a copy of a piece must have for itself. */
#pragma once

#include "vrstudio/world/belongings.h"

/* Marks each that the piece's scripts set, and that is either VARIABLE_OF_PIECE, or a usual one that nothing
 * else uses and that is no count. Copies of a coin must add to one count. */
void find_own_variables(const Belongings *belongings, const World *piece, bool own[VARIABLE_COUNT]);
