/* old_code.h: code of 1991 as it is being put together. */
#pragma once

#include "vrstudio/fcl/kit16_old.h"

/* Where instructions go. */
typedef struct {
    FclCode *code;
    int at;       /* the index of the next */
    FclSpan span; /* that each is given */
} Pen;

static inline FclOperand number_operand(int32_t value)
{
    return (FclOperand){ FORM_NUMBER, .value = value };
}

static inline FclOperand variable_operand(int32_t variable)
{
    return (FclOperand){ FORM_VARIABLE, .value = variable };
}

static inline bool is_old_number(int64_t value)
{
    return value >= OLD_LEAST_NUMBER && value <= OLD_GREATEST_NUMBER;
}

/* Inserts an instruction with so many operands, and steps past it. */
void pen_put(Pen *pen, int opcode, const FclOperand *operands, int count);
/* Short for one with two. */
void pen_put_pair(Pen *pen, int opcode, FclOperand a, FclOperand b);
/* Appends a mistake at that place. */
PRINTF_LIKE(3) void add_mistake(FclMistakes *mistakes, FclSpan span, const char *format, ...);
