/* operators.h: the signs that stand between two values, and the minus before one. */
#pragma once

#include "vrstudio/fcl/kit16.h"

/* The higher binds the tighter. */
typedef enum { RANK_NONE, RANK_COMPARISON, RANK_SUM, RANK_PRODUCT, RANK_NEGATION } Rank;

/* Returns the operator for two values that the text starts with, or NULL. */
const FclCommand *operator_at(const char *text);
/* Returns the operator with that opcode, or NULL. */
const FclCommand *operator_of(int opcode);
/* Returns RANK_NONE for a command that is no operator, and for NULL. */
Rank operator_rank(const FclCommand *command);
