/* link.h: the last step in making code, from text or from a 1991 file. */
#pragma once

#include "vrstudio/fcl/code.h"

/* Fills in every instruction's `jump` and `loop`. */
void fcl_link(FclCode *code);
