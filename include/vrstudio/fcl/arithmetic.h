/* arithmetic.h: the operations of 16-bit FCL whose result depends on their operands alone. */
#pragma once

#include "vrstudio/fcl/kit16.h"

/* Returns the true result of one from OP_PLUS to OP_MAX, which may need more than 32 bits. */
static inline int64_t fcl_calculate(int opcode, int64_t a, int64_t b)
{
    switch (opcode) {
    case OP_PLUS:
        return a + b;
    case OP_MINUS:
        return a - b;
    case OP_TIMES:
        return a * b;
    case OP_DIVIDE:
        return b ? a / b : 0;
    case OP_REMAINDER:
        return b ? a % b : 0;
    case OP_NEGATE:
        return -a;
    case OP_ABS:
        return a < 0 ? -a : a;
    case OP_MIN:
        return a < b ? a : b;
    default:
        return a > b ? a : b;
    }
}
