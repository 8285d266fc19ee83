/* One instruction of today may take several of 1991, and each of those changes the flag and uses up a pending
 * AND or OR. So working out is done in spare variables before the IF of the tests that need it, and only in a
 * script in which every THEN, AND and OR reads the flag as soon as it is set. */
#include "link.h"
#include "operators.h"
#include "sums.h"

#include "vrstudio/base/fixed.h"
#include "vrstudio/fcl/flow.h"

enum { NO_IF = -1, GREATEST_COMPARED = 1 << 30 };

typedef struct {
    const FclCode *code;
    ScriptHome *home;
    FclMistakes *mistakes;
    bool orderly; /* the flag never has to outlast a command */
    FclCode out;

    const FclInstruction *source; /* the one being translated */
    int before;                   /* the opcode of the one before it */
    int open_if; /* where in `out` the IF is that only tests have followed, which change nothing; or NO_IF */
    int spares;  /* taken since the last command that was neither a test nor between two */
    bool inverted; /* the test has been left the wrong way round, for its THEN to put right */
} Translator;

#define refuse(translator, ...) add_mistake((translator)->mistakes, (translator)->source->span, __VA_ARGS__)

static bool is_join(int opcode)
{
    return opcode == OP_AND || opcode == OP_OR;
}

static bool is_orderly(const FclCode *code)
{
    const FclInstruction *all = code->instructions.items;
    for (int i = 0; i < code->instructions.count; i++) {
        bool reads = all[i].opcode == OP_THEN || is_join(all[i].opcode);
        bool is_set = i > 0 && (kit16_answers(&all[i - 1]) || all[i - 1].opcode == OP_MOVE ||
                                all[i - 1].opcode == OP_MOVETO);
        bool is_joined = i + 1 < code->instructions.count && kit16_answers(&all[i + 1]);
        if ((reads && !is_set) || (is_join(all[i].opcode) && !is_joined))
            return false;
    }
    return true;
}

static bool changes_nothing(const FclCode *code, const FclInstruction *test)
{
    bool stores = test->command && test->command->class == CLASS_ACTION &&
                  fcl_operand(code, test, test->opcode == OP_NOTV || test->opcode == OP_LET ? 0 : 1).form ==
                      FORM_VARIABLE;
    return kit16_answers(test) && !stores;
}

static Pen pen_at_end(Translator *translator)
{
    return (Pen){ &translator->out, translator->out.instructions.count, translator->source->span };
}

static void put(Translator *translator, int opcode, const FclOperand *operands, int count)
{
    Pen pen = pen_at_end(translator);
    pen_put(&pen, opcode, operands, count);
}

static void put_pair(Translator *translator, int opcode, FclOperand a, FclOperand b)
{
    put(translator, opcode, (FclOperand[]){ a, b }, 2);
}

/* Finds a spare variable, and the place for the commands that fill it. */
static bool begin_working(Translator *translator, Pen *pen, int32_t *spare)
{
    ScriptHome *home = translator->home;
    if (!translator->orderly || (is_join(translator->before) && translator->open_if == NO_IF)) {
        refuse(translator,
               "1991 needs several commands for this, and here they would upset a test; use plain "
               "IF test THEN, and LET before it");
        return false;
    }
    if (translator->spares == home->spares.count) {
        refuse(translator, "1991 needs a variable in which to work this out, and all are in use");
        return false;
    }
    *spare = home->spares.items[translator->spares++];
    home->spares_taken = max32(home->spares_taken, translator->spares);
    *pen = pen_at_end(translator);
    if (translator->open_if != NO_IF)
        pen->at = translator->open_if;
    return true;
}

static void end_working(Translator *translator, const Pen *pen)
{
    if (translator->open_if != NO_IF)
        translator->open_if = pen->at;
}

/* Returns an operand that has the sum's value. */
static FclOperand worked_out(Translator *translator, const Sum *sum)
{
    FclOperand operand;
    Pen pen;
    int32_t spare;
    if (sum_as_operand(sum, &operand))
        return operand;
    if (!begin_working(translator, &pen, &spare))
        return number_operand(0);
    sum_work_out(sum, spare, &pen);
    end_working(translator, &pen);
    return variable_operand(spare);
}

/* Adds one of the source's operands to a sum, or refuses it. */
static bool add_operand(Translator *translator, Sum *sum, int index, uint32_t times)
{
    FclOperand value = fcl_operand(translator->code, translator->source, index);
    if (value.form == FORM_STRING || value.form == FORM_TEMPLATE) {
        refuse(translator, "In 1991 only PRINT has a text, and it cannot show a value");
        return false;
    }
    const FclInstruction *other = sum_add(sum, translator->code, translator->home->self, value, times);
    if (other && other->opcode == OP_TIMES)
        refuse(translator, "1991 cannot multiply one variable by another");
    else if (other && operator_rank(other->command) != RANK_NONE)
        refuse(translator, "1991 cannot divide, so it has no %s", other->command->name);
    else if (other)
        refuse(translator, "1991 has no %s", other->command->name);
    return !other;
}

static FclOperand old_operand(Translator *translator, int index)
{
    FclOperand operand = fcl_operand(translator->code, translator->source, index);
    if (operand.form == FORM_STRING && translator->source->opcode == OP_PRINT && index == 0)
        return operand;
    if (operand.form == FORM_NUMBER && !is_old_number(operand.value) &&
        operand_kind(translator->source, index) == OPERAND_VARIABLE)
        return variable_operand((uint8_t)operand.value);
    Sum sum = { 0 };
    return add_operand(translator, &sum, index, 1) ? worked_out(translator, &sum) : number_operand(0);
}

typedef ARRAY(FclOperand) Operands;

/* A name or SELF means one record wherever the player is, and a bare number does not. */
static void name_area(Translator *translator, int index, Operands *operands)
{
    const FclInstruction *source = translator->source;
    const ScriptHome *home = translator->home;
    FclOperand operand = fcl_operand(translator->code, source, index);
    const FclInstruction *operation = fcl_operation(translator->code, operand);
    FclOperand given = fcl_operand(translator->code, source, index + 1);
    bool is_self = operation && operation->opcode == OP_SELF &&
                   operand_kind(source, index) == OPERAND_OBJECT && given.form == FORM_NUMBER &&
                   given.value == 0;
    int32_t area = is_self ? home->area : operand.area;
    if (!area || home->only_area)
        return;
    if (operand_kind(source, index + 1) == OPERAND_AREA) {
        ARRAY_RESIZE(operands, max32(operands->count, index + 2));
        operands->items[index + 1] = number_operand(area);
    } else if (area != home->area) {
        refuse(translator, "In 1991 %s takes no area, so it cannot be sure to reach %s in area %d",
               source->command->name, fcl_name(translator->code, operand), area);
    }
}

static Operands old_operands(Translator *translator)
{
    Operands operands = { 0 };
    for (int i = 0; i < translator->source->operand_count; i++) {
        FclOperand operand = old_operand(translator, i);
        ARRAY_PUSH(&operands, operand);
    }
    for (int i = 0; i < translator->source->operand_count; i++)
        name_area(translator, i, &operands);
    return operands;
}

/* Whether an ELSE straight after the THEN would do for NOT. The runner mistakes an ELSE that has an IF in it.
 */
static bool can_use_else(const Translator *translator)
{
    const FclCode *code = translator->code;
    const FclInstruction *then = translator->source + 1;
    if (!translator->orderly || translator->before != OP_IF ||
        then == code->instructions.items + code->instructions.count || then->opcode != OP_THEN)
        return false;
    for (const FclInstruction *within = then; within < code->instructions.items + then->jump; within++)
        if (within->opcode == OP_IF || within->opcode == OP_ELSE)
            return false;
    return true;
}

static void put_opposite(Translator *translator, int opcode, const Operands *operands)
{
    const FclInstruction *test = translator->source;
    if (test->command->class == CLASS_EVENT && translator->home->self == NO_SELF) {
        refuse(translator, "%s works only in an object's condition", test->command->name);
        return;
    }
    if (can_use_else(translator)) {
        put(translator, opcode, operands->items, operands->count);
        translator->inverted = true;
        return;
    }
    if (translator->before != OP_IF && !changes_nothing(translator->code, test))
        translator->open_if = NO_IF; /* it cannot go before the tests that it follows */
    Pen pen;
    int32_t spare;
    if (!begin_working(translator, &pen, &spare))
        return;
    pen_put_pair(&pen, OP_SETVAR, number_operand(0), variable_operand(spare));
    pen_put(&pen, OP_IF, NULL, 0);
    pen_put(&pen, opcode, operands->items, operands->count);
    pen_put(&pen, OP_THEN, NULL, 0);
    pen_put_pair(&pen, OP_SETVAR, number_operand(1), variable_operand(spare));
    pen_put(&pen, OP_ENDIF, NULL, 0);
    end_working(translator, &pen);
    put_pair(translator, OP_IS_EQUAL, variable_operand(spare), number_operand(0));
}

static void translate_command(Translator *translator, int opcode)
{
    Operands operands = old_operands(translator);
    if (!translator->source->negated)
        put(translator, opcode, operands.items, operands.count);
    else if (opcode == OP_IS_VIS || opcode == OP_IS_INVIS)
        put(translator, opcode == OP_IS_VIS ? OP_IS_INVIS : OP_IS_VIS, operands.items, operands.count);
    else
        put_opposite(translator, opcode, &operands);
    ARRAY_FREE(&operands);
}

/* LET, or one of the commands that it stands for. */
static void translate_assignment(Translator *translator)
{
    int opcode = translator->source->opcode, value = opcode == OP_LET;
    int32_t variable = (uint8_t)fcl_operand(translator->code, translator->source, !value).value;
    Sum sum = { 0 };
    sum.times[variable] = opcode == OP_ADDVAR || opcode == OP_SUBVAR;
    if (!add_operand(translator, &sum, value, opcode == OP_SUBVAR ? UINT32_MAX : 1))
        return;
    if (!is_join(translator->before) && translator->orderly && sum_fits_in(&sum, variable)) {
        Pen pen = pen_at_end(translator);
        sum_work_out(&sum, variable, &pen);
        return;
    }
    bool adds = sum.times[variable] == 1;
    sum.times[variable] -= adds;
    put_pair(translator, adds ? OP_ADDVAR : OP_SETVAR, worked_out(translator, &sum),
             variable_operand(variable));
}

/* Each comparison as one of the three of 1991, or the opposite of one. */
static const struct {
    int opcode, old;
    bool opposite;
} comparisons[] = {
    { OP_IS_EQUAL, OP_IS_EQUAL, false },     { OP_EQUAL, OP_IS_EQUAL, false },
    { OP_UNEQUAL, OP_IS_EQUAL, true },       { OP_IS_LESS, OP_IS_LESS, false },
    { OP_LESS, OP_IS_LESS, false },          { OP_AT_LEAST, OP_IS_LESS, true },
    { OP_IS_GREATER, OP_IS_GREATER, false }, { OP_GREATER, OP_IS_GREATER, false },
    { OP_AT_MOST, OP_IS_GREATER, true },
};

/* With no AND before it, "not less" can be "equal OR greater", which needs no spare variable. */
static bool put_other_two(Translator *translator, int old, const Sum *difference)
{
    FclOperand a, b;
    if (!translator->orderly || translator->before == OP_AND || !sum_as_difference(difference, &a, &b) ||
        a.form == FORM_NUMBER || b.form == FORM_NUMBER)
        return false;
    put_pair(translator, old == OP_IS_EQUAL ? OP_IS_LESS : OP_IS_EQUAL, a, b);
    put(translator, OP_OR, NULL, 0);
    put_pair(translator, old == OP_IS_GREATER ? OP_IS_LESS : OP_IS_GREATER, a, b);
    return true;
}

static void translate_comparison(Translator *translator, int old, bool opposite)
{
    Sum difference = { 0 };
    if (!add_operand(translator, &difference, 0, 1) || !add_operand(translator, &difference, 1, UINT32_MAX) ||
        (opposite && put_other_two(translator, old, &difference)))
        return;
    if (old != OP_IS_EQUAL && translator->source->opcode >= OP_ADDED &&
        llabs((int32_t)difference.number) > GREATEST_COMPARED)
        refuse(translator, "1991 compares by subtracting, which goes wrong with a number this large");
    if (opposite && old != OP_IS_EQUAL) {
        difference.number += old == OP_IS_LESS ? 1 : UINT32_MAX;
        old = old == OP_IS_LESS ? OP_IS_GREATER : OP_IS_LESS;
    }
    FclOperand a, b;
    bool unequal = opposite && old == OP_IS_EQUAL;
    if (!sum_as_difference(&difference, &a, &b) ||
        (unequal && a.form == FORM_VARIABLE && b.form == FORM_VARIABLE)) {
        a = worked_out(translator, &difference);
        b = number_operand(0);
    }
    if (!unequal)
        put_pair(translator, old, a, b);
    else if (b.form == FORM_NUMBER) /* SUBVAR from a number stores nothing, and is true unless 0 is left */
        put_pair(translator, OP_SUBVAR, a, b);
    else
        put_pair(translator, OP_SUBVAR, b, a);
}

static bool is_old_operand(FclOperand operand)
{
    return operand.form == FORM_VARIABLE || (operand.form == FORM_NUMBER && is_old_number(operand.value));
}

static void translate_instruction(Translator *translator)
{
    const FclInstruction *source = translator->source;
    FclOperand a = fcl_operand(translator->code, source, 0), b = fcl_operand(translator->code, source, 1);
    int opcode = source->opcode;
    bool as_it_was = opcode <= OP_END && !source->negated && is_old_operand(a) && is_old_operand(b);
    for (int i = 0; i < COUNT_OF(comparisons) && !as_it_was; i++) {
        if (comparisons[i].opcode == opcode) {
            translate_comparison(translator, comparisons[i].old, comparisons[i].opposite != source->negated);
            return;
        }
    }
    bool stores = opcode >= OP_SETVAR && opcode <= OP_SUBVAR && b.form == FORM_VARIABLE && !source->negated;
    if (opcode == OP_LET || (stores && !as_it_was))
        translate_assignment(translator);
    else if (opcode <= OP_END)
        translate_command(translator, opcode);
    else if (opcode == OP_TOUCHED && translator->home->is_still)
        translate_command(translator, OP_COLLIDED);
    else if (opcode == OP_TOUCHED)
        refuse(translator, "1991 has no TOUCHED?, only COLLIDED?, which an animator can set off too");
    else if (source->command)
        refuse(translator, "1991 has no %s", source->command->name);
    else
        refuse(translator, "1991 has no opcode above %d", OP_END);
}

static void translate_next(Translator *translator)
{
    const FclInstruction *source = translator->source;
    bool is_test = translator->before == OP_IF || is_join(translator->before);
    if (!is_test && !is_join(source->opcode)) {
        translator->open_if = NO_IF;
        translator->spares = 0;
    }
    translate_instruction(translator);
    if (source->opcode == OP_THEN && translator->inverted) {
        put(translator, OP_ELSE, NULL, 0);
        translator->inverted = false;
    }
    if (source->opcode == OP_IF)
        translator->open_if = translator->out.instructions.count - 1;
    else if (!is_join(source->opcode) && !changes_nothing(translator->code, source))
        translator->open_if = NO_IF;
    translator->before = source->opcode;
}

/* The runner does not know where an animator begins or ends. One with no START of its own is given one at the
 * top, and one that can finish stops itself and goes back there. */
static void close_animator(Translator *translator)
{
    const FclCode *code = &translator->out;
    bool starts = false, restarts = false;
    for (int i = 0; i < code->instructions.count; i++) {
        if (i > 0 && code->instructions.items[i].opcode == OP_START)
            return;
        starts |= code->instructions.items[i].opcode == OP_START;
        restarts |= code->instructions.items[i].opcode == OP_RESTART;
    }
    bool *reached = fcl_reached(&kit16_language, code, true);
    const ScriptHome *home = translator->home;
    Pen pen = { &translator->out, .at = code->instructions.count };
    if (reached[code->instructions.count]) {
        FclOperand itself[] = { number_operand(home->animator), number_operand(home->area) };
        pen_put(&pen, OP_STOPANIM, itself, home->only_area ? 1 : 2);
        pen_put(&pen, OP_RESTART, NULL, 0);
        restarts = true;
    }
    pen.at = 0;
    if (restarts && !starts)
        pen_put(&pen, OP_START, NULL, 0);
    free(reached);
    fcl_link(&translator->out);
}

FclCode kit16_translate(const FclCode *code, ScriptHome *home, FclMistakes *mistakes)
{
    Translator translator = { code, home, mistakes, is_orderly(code), .open_if = NO_IF };
    ARRAY_EACH (const int32_t, character, &code->characters)
        ARRAY_PUSH(&translator.out.characters, *character);
    ARRAY_EACH (const FclInstruction, source, &code->instructions) {
        translator.source = source;
        translate_next(&translator);
    }
    fcl_link(&translator.out);
    if (home->animator != NO_SELF)
        close_animator(&translator);
    return translator.out;
}
