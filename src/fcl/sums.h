/* sums.h: the expressions that adding and subtracting can work out: a number, plus each variable so many
 * times. All of it wraps round in 32 bits, as it does in play. */
#pragma once

#include "old_code.h"

enum { SUM_VARIABLES = 256 };

typedef struct {
    uint32_t number;
    uint32_t times[SUM_VARIABLES];
} Sum;

/* Adds a value so many times. Returns NULL, or else the operation in it that is no sum. */
const FclInstruction *sum_add(Sum *sum, const FclCode *code, int32_t self, FclOperand value, uint32_t times);
/* Finds two operands of 1991 whose difference it is; false if there are none. */
bool sum_as_difference(const Sum *sum, FclOperand *a, FclOperand *b);
/* Finds the one operand of 1991 that it is; false if there is none. */
bool sum_as_operand(const Sum *sum, FclOperand *operand);
/* Whether it can be worked out in that variable, though it may have the variable in it. */
bool sum_fits_in(const Sum *sum, int32_t variable);
/* Puts down commands that do so. The last sets the flag as SETVAR would. */
void sum_work_out(const Sum *sum, int32_t variable, Pen *pen);
