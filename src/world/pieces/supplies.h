/* supplies.h: what a piece uses that is outside the areas, and that the world may have already. */
#pragma once

#include "insertion.h"

/* Finds or adds its variables, pictures, instruments, sounds and tunes. */
bool put_supplies(Insertion *insertion, Error *err);
/* Finds or adds its procedures, once its parts are in the world. */
bool put_procedures(Insertion *insertion, Error *err);
