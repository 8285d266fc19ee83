/* 1991 cannot multiply, but a variable can be added to itself. So a sum is built up as a binary number is
 * read: double what there is, and add each term that has a bit at that place. */
#include "sums.h"

#include "vrstudio/base/fixed.h"
#include "vrstudio/fcl/arithmetic.h"

enum { MOST_REPEATS = 4, NO_PLACE = -1, PLACES = 32 };

/* Finds a value that is the same in every game; false if it is not. */
static bool fold(const FclCode *code, int32_t self, FclOperand value, int32_t *result)
{
    const FclInstruction *operation = fcl_operation(code, value);
    *result = operation ? self : value.value;
    if (!operation)
        return value.form == FORM_NUMBER;
    if (operation->opcode == OP_SELF)
        return self != NO_SELF;
    int32_t a, b;
    if (operation->opcode < OP_PLUS || operation->opcode > OP_MAX ||
        !fold(code, self, fcl_operand(code, operation, 0), &a) ||
        !fold(code, self, fcl_operand(code, operation, 1), &b))
        return false;
    *result = (int32_t)(uint32_t)fcl_calculate(operation->opcode, a, b);
    return true;
}

const FclInstruction *sum_add(Sum *sum, const FclCode *code, int32_t self, FclOperand value, uint32_t times)
{
    int32_t number;
    const FclInstruction *operation = fcl_operation(code, value);
    if (fold(code, self, value, &number)) {
        sum->number += (uint32_t)number * times;
        return NULL;
    }
    if (!operation) {
        sum->times[(uint8_t)value.value] += times;
        return NULL;
    }
    int opcode = operation->opcode;
    FclOperand a = fcl_operand(code, operation, 0), b = fcl_operand(code, operation, 1);
    if (opcode == OP_NEGATE)
        return sum_add(sum, code, self, a, -times);
    if (opcode == OP_TIMES && fold(code, self, a, &number))
        return sum_add(sum, code, self, b, times * (uint32_t)number);
    if (opcode == OP_TIMES && fold(code, self, b, &number))
        return sum_add(sum, code, self, a, times * (uint32_t)number);
    if (opcode != OP_PLUS && opcode != OP_MINUS)
        return operation;
    const FclInstruction *other = sum_add(sum, code, self, a, times);
    return other ? other : sum_add(sum, code, self, b, opcode == OP_PLUS ? times : -times);
}

bool sum_as_difference(const Sum *sum, FclOperand *a, FclOperand *b)
{
    *a = *b = number_operand(0);
    for (int32_t variable = 0; variable < SUM_VARIABLES; variable++) {
        uint32_t times = sum->times[variable];
        FclOperand *side = times == 1 ? a : times == UINT32_MAX ? b : NULL;
        if (times && (!side || side->form == FORM_VARIABLE))
            return false;
        if (side)
            *side = variable_operand(variable);
    }
    if (a->form == FORM_NUMBER)
        a->value = (int32_t)sum->number;
    else if (b->form == FORM_NUMBER)
        b->value = (int32_t)-sum->number;
    else
        return sum->number == 0;
    return is_old_number(a->value) && is_old_number(b->value);
}

bool sum_as_operand(const Sum *sum, FclOperand *operand)
{
    FclOperand less;
    return sum_as_difference(sum, operand, &less) && less.form == FORM_NUMBER && less.value == 0;
}

static bool is_negative(uint32_t value)
{
    return (int32_t)value < 0;
}

static uint32_t magnitude(uint32_t value)
{
    return is_negative(value) ? -value : value;
}

/* Whether a few commands add all that each term has at that place and above. */
static bool can_start_at(const Sum *sum, int place)
{
    for (int32_t variable = 0; variable < SUM_VARIABLES; variable++)
        if (magnitude(sum->times[variable]) >> place > MOST_REPEATS)
            return false;
    return magnitude(sum->number) >> place <= MOST_REPEATS * OLD_GREATEST_NUMBER;
}

/* A variable's own value must be what there is at the first place, so it must count a power of two times. */
static int first_place(const Sum *sum, int32_t variable)
{
    uint32_t own = magnitude(sum->times[variable]);
    for (int place = 0; place < PLACES; place++)
        if ((!own || own == 1U << place) && can_start_at(sum, place))
            return place;
    return NO_PLACE;
}

bool sum_fits_in(const Sum *sum, int32_t variable)
{
    return first_place(sum, variable) != NO_PLACE;
}

typedef struct {
    Pen *pen;
    FclOperand total;
    bool begun; /* the total holds what there is so far; until then that is 0 */
} Tally;

static void tally(Tally *tally, FclOperand term, bool taken_away)
{
    if (!tally->begun && taken_away && term.form == FORM_NUMBER) {
        pen_put_pair(tally->pen, OP_SETVAR, number_operand(-term.value), tally->total);
    } else if (!tally->begun && taken_away) {
        pen_put_pair(tally->pen, OP_SETVAR, number_operand(0), tally->total);
        pen_put_pair(tally->pen, OP_SUBVAR, term, tally->total);
    } else {
        pen_put_pair(tally->pen,
                     taken_away     ? OP_SUBVAR
                     : tally->begun ? OP_ADDVAR
                                    : OP_SETVAR,
                     term, tally->total);
    }
    tally->begun = true;
}

/* Takes out of the sum what its variables of one sign have at that place and above. */
static void tally_variables(Tally *total, Sum *rest, int place, bool negative)
{
    for (int32_t variable = 0; variable < SUM_VARIABLES; variable++) {
        uint32_t *times = &rest->times[variable];
        while (is_negative(*times) == negative && magnitude(*times) >> place) {
            tally(total, variable_operand(variable), negative);
            *times = negative ? *times + (1U << place) : *times - (1U << place);
        }
    }
}

/* The number waits for the last place at which one operand can hold what it has. */
static void tally_number(Tally *total, Sum *rest, int place)
{
    bool negative = is_negative(rest->number);
    if (place > 0 && magnitude(rest->number) >> (place - 1) <= OLD_GREATEST_NUMBER)
        return;
    while (magnitude(rest->number) >> place) {
        uint32_t part = (uint32_t)clamp32(magnitude(rest->number) >> place, 0, OLD_GREATEST_NUMBER);
        tally(total, number_operand((int32_t)part), negative);
        rest->number = negative ? rest->number + (part << place) : rest->number - (part << place);
    }
}

void sum_work_out(const Sum *sum, int32_t variable, Pen *pen)
{
    Sum rest = *sum;
    Tally total = { pen, variable_operand(variable), sum->times[variable] != 0 };
    int first = first_place(sum, variable), start = pen->at;
    if (is_negative(rest.times[variable])) { /* NOTV leaves it one below its negative */
        pen_put(pen, OP_NOTV, &total.total, 1);
        rest.number += 1U << first;
    }
    rest.times[variable] = 0;
    for (int place = first; place >= 0; place--) {
        if (place < first && total.begun)
            pen_put_pair(pen, OP_ADDVAR, total.total, total.total);
        tally_variables(&total, &rest, place, false);
        tally_number(&total, &rest, place);
        tally_variables(&total, &rest, place, true);
    }
    if (pen->at == start)
        tally(&total, number_operand(0), false);
}
