/* operand_place.h: where in a text a record can be named. */
#pragma once

#include "text_buffer.h"
#include "vrstudio/fcl/language.h"

/* Whether an operand is missing at the cursor, or the selection is just one. */
bool buffer_awaits_operand(const TextBuffer *buffer, const Language *language);
