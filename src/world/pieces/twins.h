/* twins.h: finding that GLOBALS_AREA already has the sources that a piece brings for its instances. */
#pragma once

#include "insertion.h"

/* Looks for what the insertion, which has done nothing yet, would add: the same in all but numbers and names.
 * If that is there, it is given those objects' and variables' numbers as its fresh ones. */
bool insertion_finds_twins(Insertion *shelf);
