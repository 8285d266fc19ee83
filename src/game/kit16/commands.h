/* commands.h: what the interpreter and the commands that it runs have in common. */
#pragma once

#include "../play/game_state.h"
#include "interpreter.h"

/* One instruction being run. The thread already points past it. */
typedef struct {
    Game *game;
    Thread *thread;
    const Script *script; /* that holds the instruction */
    const FclInstruction *instruction;
    bool in_animator;
    int32_t values[FCL_MOST_PARAMETERS]; /* of those operands that are expressions, each worked out once */
} Step;

typedef TurnEnd Command(Step *step);

static inline FclOperand operand(const Step *step, int index)
{
    return fcl_operand(&step->script->code, step->instruction, index);
}

/* Returns an operand's number, or the value of its variable or expression. */
static inline int32_t operand_value(const Step *step, int index)
{
    FclOperand found = operand(step, index);
    if (found.form == FORM_EXPRESSION)
        return step->values[index];
    return found.form == FORM_VARIABLE ? step->game->state.variables[(uint8_t)found.value] : found.value;
}

/* Outside arithmetic only the low 16 bits count. */
static inline int32_t operand_word(const Step *step, int index)
{
    return (int16_t)operand_value(step, index);
}

/* Returns the first three operands. */
static inline Vec3 operand_triple(const Step *step)
{
    return vec3(operand_word(step, 0), operand_word(step, 1), operand_word(step, 2));
}

/* Returns the area in which to seek what an operand names, or NOBODY if that is missing; see scope.h. */
int operand_area(const Step *step, int index);
/* Returns the object that an operand names, or NOBODY. */
int operand_object(const Step *step, int index);

/* Uses up a pending AND or OR. */
TurnEnd combine(Step *step);
/* Sets the flag, or after NOT its opposite, then combines. */
TurnEnd answer(Step *step, bool flag);
/* Counts work towards MOST_SCRIPT_STEPS, so that slow commands cannot drag out a runaway. */
void charge(const Step *step, int steps);
/* Reports a problem with the instruction. */
PRINTF_LIKE(2) void report(const Step *step, const char *format, ...);
/* Gives up at this instruction: a condition ends, and an animator tries it again in the next frame. */
TurnEnd abandon(Step *step);

/* expressions.c */

/* Fills step->values, from left to right. */
void evaluate_operands(Step *step);
/* Appends the characters of a string or template, with the values in it worked out anew. */
void operand_text(const Step *step, int index, Numbers *characters);

Command let, compare_values;

/* calls.c */

/* Returns the object whose condition is running or has made the call, or NOBODY. */
int self_object(const Step *step);
/* Returns the instance that shows the running object or animator, or NOBODY. */
int running_instance(const Step *step);

Command call;

/* object_commands.c */

/* Returns the object, or a group's members, for ARRAY_FREE. If the world has nested_groups those are all the
 * shapes within it, each once; otherwise they are as listed, and a group among them is not opened. */
Numbers targets_of(const Game *game, int object);
/* As that, without any groups. */
Numbers shapes_of(const Game *game, int object);

Command change_objects, test_objects, get_position, execute, give, take, test_carried, wear;

/* animator_commands.c */
Command control_animator, wait_for_trigger, change_members, mark_start, restart, move_members;

/* movers.c, follow.c and drift.c */
Command choose_camera, set_offset, test_arrival, follow_track, chase, set_physics, drift;

/* turn_commands.c */
Command turn_members, face_quarry, set_steering;

/* talk_commands.c */
Command say;

/* view_commands.c */
Command set_light, switch_lens;

/* world_commands.c */

/* Returns the index of the instrument that an operand names, or NOBODY with a report. */
int find_instrument(const Step *step, int index);

Command go_to, set_mode, end_game, win_or_lose, delay, redraw, start_sound, sync_sound, choose_tune,
    update_instrument, print;
