#include "operators.h"

#define PAIR .parameters = { { OPERAND_VALUE, "a" }, { OPERAND_VALUE, "b" } }

/* A sign comes before any that it starts with. */
static const struct {
    FclCommand command;
    Rank rank;
} operators[] = {
    { { "=", NULL, OP_EQUAL, CLASS_TEST, PAIR }, RANK_COMPARISON },
    { { "<>", NULL, OP_UNEQUAL, CLASS_TEST, PAIR }, RANK_COMPARISON },
    { { "<=", NULL, OP_AT_MOST, CLASS_TEST, PAIR }, RANK_COMPARISON },
    { { "<", NULL, OP_LESS, CLASS_TEST, PAIR }, RANK_COMPARISON },
    { { ">=", NULL, OP_AT_LEAST, CLASS_TEST, PAIR }, RANK_COMPARISON },
    { { ">", NULL, OP_GREATER, CLASS_TEST, PAIR }, RANK_COMPARISON },
    { { "+", NULL, OP_PLUS, CLASS_FUNCTION, PAIR }, RANK_SUM },
    { { "-", NULL, OP_MINUS, CLASS_FUNCTION, PAIR }, RANK_SUM },
    { { "*", NULL, OP_TIMES, CLASS_FUNCTION, PAIR }, RANK_PRODUCT },
    { { "/", NULL, OP_DIVIDE, CLASS_FUNCTION, PAIR }, RANK_PRODUCT },
    { { "%", NULL, OP_REMAINDER, CLASS_FUNCTION, PAIR }, RANK_PRODUCT },
    { { "-", NULL, OP_NEGATE, CLASS_FUNCTION, .parameters = { { OPERAND_VALUE, "a" } } }, RANK_NEGATION },
};

const FclCommand *operator_at(const char *text)
{
    for (int i = 0; i < COUNT_OF(operators); i++) {
        const char *sign = operators[i].command.name;
        if (*text == *sign && (!sign[1] || text[1] == sign[1]))
            return &operators[i].command;
    }
    return NULL;
}

const FclCommand *operator_of(int opcode)
{
    for (int i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].command.opcode == opcode)
            return &operators[i].command;
    return NULL;
}

Rank operator_rank(const FclCommand *command)
{
    for (int i = 0; i < COUNT_OF(operators); i++)
        if (command == &operators[i].command)
            return operators[i].rank;
    return RANK_NONE;
}
