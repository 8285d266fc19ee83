/* flow.h: which of a script's commands can ever run. */
#pragma once

#include "vrstudio/fcl/code.h"

/* Whether the instruction is that language's END. */
bool fcl_is_end(const Language *language, const FclInstruction *instruction);
/* Returns, for the caller to free, whether there is a way from the top to each instruction and, last, to the
 * end of the text. Any test may come out either way. */
bool *fcl_reached(const Language *language, const FclCode *code, bool in_animator);
