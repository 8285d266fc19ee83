/* An operation is run as a Step of its own, within that of its instruction. Sums wrap round in 32 bits. */
#include "../collision/area_solids.h"
#include "../collision/sweep.h"
#include "commands.h"
#include "player.h"
#include "variables.h"
#include "vrstudio/fcl/arithmetic.h"

#include <stdio.h>

enum { FAR_AWAY = INT16_MAX, DISTANCE_STEPS = 8 };

/* The state only counts, and a hash of the count is the roll, so seeds that are close give nothing alike. */
static int32_t roll(State *state, int32_t sides)
{
    state->chance = (uint32_t)(state->chance + 0x9E3779B9);
    uint32_t bits = (uint32_t)state->chance;
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return (int32_t)((uint64_t)(bits ^ bits >> 16) * (uint64_t)max32(sides, 0) >> 32);
}

static int32_t gap_between(Box a, Box b)
{
    int64_t squares = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t gap =
            max32(0, max32(a.min.axis[axis] - b.max.axis[axis], b.min.axis[axis] - a.max.axis[axis]));
        squares += gap * gap;
    }
    return clamp32(square_root(squares), 0, FAR_AWAY);
}

/* Returns the gap from a box to a shape, if that is less than `least`. */
static int32_t nearer_shape(Game *game, Box box, int shape, int32_t least)
{
    const Solids *solids = solids_here(game);
    int solid = solid_of_object(game, shape);
    Hull *hull = solid == NO_SOLID ? NULL : solids->list.items[solid].hull;
    int32_t gap = gap_between(box, object_box_now(game, shape));
    if (!hull || gap >= least)
        return min32(gap, least);
    Lump from = lump_of_box(box);
    ARRAY_EACH (const Lump, lump, hull_lumps(hull))
        least = min32(least, lump_distance(&from, lump));
    return least;
}

/* From the nearest part of the player, who is where the variables say, to the nearest of any solid. */
static int32_t distance(const Step *step)
{
    Game *game = step->game;
    const AreaIndex *area_index = area_index_at(game, operand_area(step, 0));
    int32_t id = operand_word(step, 0);
    int object = operand_object(step, 0);
    if (object == NOBODY)
        report(step, "There is no object %d in area %d to measure the DISTANCE to", id, area_index->area->id);
    if (object == NOBODY || !is_in_area(game, object, game->state.player.stance.area_index))
        return FAR_AWAY;
    Body body = player_body(game);
    body.eye = variables_eye(game);
    Box player = box_union(box_of_point(body.eye), box_of_point(body_point(&body)));
    Numbers shapes = shapes_of(game, object);
    int32_t least = FAR_AWAY;
    ARRAY_EACH (const int32_t, shape, &shapes)
        least = nearer_shape(game, player, *shape, least);
    charge(step, DISTANCE_STEPS * max32(shapes.count, object_design(game, object)->members.count));
    ARRAY_FREE(&shapes);
    return least;
}

static int32_t self(const Step *step)
{
    int object = self_object(step);
    if (object == NOBODY)
        report(step, "SELF means nothing here, since no object's condition is running");
    return object == NOBODY ? NOBODY : object_design(step->game, object)->id;
}

/* Returns the true result, which may need more than 32 bits. */
static int64_t operate(const Step *step)
{
    int64_t a = operand_value(step, 0), b = operand_value(step, 1);
    int opcode = step->instruction->opcode;
    if (b == 0 && (opcode == OP_DIVIDE || opcode == OP_REMAINDER))
        report(step, "This divides by 0, which gives 0");
    if (opcode >= OP_PLUS && opcode <= OP_MAX)
        return fcl_calculate(opcode, a, b);
    switch (opcode) {
    case OP_RANDOM:
        return roll(&step->game->state, (int32_t)a);
    case OP_DISTANCE:
        return distance(step);
    case OP_SELF:
        return self(step);
    default:
        return 0;
    }
}

static int32_t value_of(const Step *outer, FclOperand value)
{
    if (value.form != FORM_EXPRESSION)
        return value.form == FORM_VARIABLE ? outer->game->state.variables[(uint8_t)value.value] : value.value;
    Step step = *outer;
    step.instruction = fcl_operation(&step.script->code, value);
    evaluate_operands(&step);
    charge(&step, 1);
    return (int32_t)(uint32_t)operate(&step);
}

void evaluate_operands(Step *step)
{
    for (int i = 0; i < min32(step->instruction->operand_count, FCL_MOST_PARAMETERS); i++)
        if (operand(step, i).form == FORM_EXPRESSION)
            step->values[i] = value_of(step, operand(step, i));
}

static void append_part(const Step *step, FclOperand part, Numbers *characters)
{
    char digits[sizeof "-2147483648"] = "";
    if (part.form != FORM_STRING)
        snprintf(digits, sizeof digits, "%d", value_of(step, part));
    for (const char *digit = digits; *digit; digit++)
        ARRAY_PUSH(characters, (uint8_t)*digit);
    for (int i = 0; i < part.length; i++)
        ARRAY_PUSH(characters, step->script->code.characters.items[part.value + i]);
}

void operand_text(const Step *step, int index, Numbers *characters)
{
    const FclCode *code = &step->script->code;
    FclOperand text = operand(step, index);
    const FclInstruction *parts = fcl_operation(code, text);
    for (int i = 0; i < (parts ? parts->operand_count : 1); i++)
        append_part(step, parts ? fcl_operand(code, parts, i) : text, characters);
}

TurnEnd let(Step *step)
{
    int32_t value = operand_value(step, 1);
    step->game->state.variables[(uint8_t)operand(step, 0).value] = value;
    return answer(step, value != 0);
}

TurnEnd compare_values(Step *step)
{
    int32_t a = operand_value(step, 0), b = operand_value(step, 1);
    switch (step->instruction->opcode) {
    case OP_EQUAL:
        return answer(step, a == b);
    case OP_UNEQUAL:
        return answer(step, a != b);
    case OP_LESS:
        return answer(step, a < b);
    case OP_AT_MOST:
        return answer(step, a <= b);
    case OP_GREATER:
        return answer(step, a > b);
    default:
        return answer(step, a >= b);
    }
}
