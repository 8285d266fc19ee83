/* A test is a command like any other. Each may set one flag, and THEN looks at whatever the flag is by then.
 */
#include "interpreter.h"

#include "../play/copies.h"
#include "../play/reports.h"
#include "calls.h"
#include "commands.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/scope.h"

#include <stdarg.h>
#include <stdio.h>

/* The steps that a command counts for beyond its own. */
enum { SLOW = 8, SLOWEST = 32 };

TurnEnd combine(Step *step)
{
    Thread *thread = step->thread;
    if (thread->pending == PENDING_AND)
        thread->flag &= thread->remembered;
    else if (thread->pending == PENDING_OR)
        thread->flag |= thread->remembered;
    thread->pending = PENDING_NOTHING;
    return TURN_GOES_ON;
}

TurnEnd answer(Step *step, bool flag)
{
    step->thread->flag = flag != step->instruction->negated;
    return combine(step);
}

void charge(const Step *step, int steps)
{
    step->game->state.frame.steps += steps;
}

void report(const Step *step, const char *format, ...)
{
    Error error = { .line = step->instruction->span.line, .column = step->instruction->span.column };
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    charge(step, SLOWEST);
    game_add_report(step->game, step->script->ref, &error);
}

TurnEnd abandon(Step *step)
{
    step->thread->next--;
    return step->in_animator ? TURN_WAITS : TURN_FINISHES;
}

/* Returns SELF, if that is the whole of an operand; or else NOBODY. */
static int operand_self(const Step *step, int index)
{
    const FclInstruction *operation = fcl_operation(&step->script->code, operand(step, index));
    return operation && operation->opcode == OP_SELF ? self_object(step) : NOBODY;
}

/* A copy's script was written for the area of its original. */
int operand_area(const Step *step, int index)
{
    Scope scope = operand_scope(step->instruction, index);
    int32_t named = scope.area_operand == NO_OPERAND ? 0 : operand_word(step, scope.area_operand);
    if (operand(step, index).area)
        named = operand(step, index).area;
    if (named)
        return find_area_index(&step->game->index, named);
    int self = operand_self(step, index);
    if (self != NOBODY)
        return script_at(step->game, self)->area_index;
    if (step->script->shown_by != NOBODY && (scope.at_home || step->script->ref.area != GLOBALS_AREA))
        return find_area_index(&step->game->index, step->script->ref.area);
    return scope.at_home ? script_at(step->game, step->thread->origin)->area_index
                         : step->game->state.player.stance.area_index;
}

int operand_object(const Step *step, int index)
{
    const WorldIndex *world_index = &step->game->index;
    int area_index = operand_area(step, index), self = operand_self(step, index);
    if (area_index == NOBODY || (self != NOBODY && script_at(step->game, self)->area_index == area_index))
        return area_index == NOBODY ? NOBODY : self;
    int object = find_object_index(area_index_at(step->game, area_index), operand_word(step, index));
    if (object == NOBODY && step->script->shown_by != NOBODY)
        object =
            find_object_index(area_index_at(step->game, find_area_index(world_index, step->script->ref.area)),
                              operand_word(step, index));
    return copy_within(world_index, running_instance(step), object);
}

static TurnEnd do_nothing(Step *step)
{
    (void)step;
    return TURN_GOES_ON;
}

static TurnEnd begin_if(Step *step)
{
    step->thread->flag = step->thread->remembered = true;
    return TURN_GOES_ON;
}

static TurnEnd join(Step *step)
{
    Thread *thread = step->thread;
    thread->remembered = thread->flag;
    thread->pending =
        step->instruction->opcode == OP_OR || thread->pending == PENDING_OR ? PENDING_OR : PENDING_AND;
    return TURN_GOES_ON;
}

static TurnEnd jump(Step *step)
{
    step->thread->next = step->instruction->jump;
    return TURN_GOES_ON;
}

static TurnEnd then(Step *step)
{
    return step->thread->flag ? combine(step) : jump(step);
}

/* A procedure's counters belong to the call. Those of other scripts are shared, as in 1991. */
static int32_t *loop_counter(const Step *step)
{
    int loop = step->instruction->loop;
    if (loop == FCL_NO_LOOP)
        return NULL;
    if (step->script->ref.kind != RECORD_PROCEDURE)
        return &step->game->state.kit16.loops.items[step->script->first_loop + loop];
    const Call *latest = latest_call(step->game, step->thread);
    return latest && loop < latest->loops.count ? &latest->loops.items[loop] : NULL;
}

static TurnEnd begin_loop(Step *step)
{
    int32_t *counter = loop_counter(step);
    if (counter)
        *counter = (uint16_t)operand_value(step, 0);
    return TURN_GOES_ON;
}

static TurnEnd again(Step *step)
{
    int32_t *counter = loop_counter(step);
    if (!counter || *counter == 1 || *counter == LOOP_NEVER_RUN)
        return TURN_GOES_ON;
    *counter = (uint16_t)(*counter - 1);
    return jump(step);
}

static TurnEnd wait_a_frame(Step *step)
{
    (void)step;
    return TURN_WAITS;
}

static TurnEnd end(Step *step)
{
    if (call_return(step->game, step->thread))
        return TURN_GOES_ON;
    return step->in_animator ? TURN_WAITS : TURN_FINISHES;
}

static TurnEnd test_event(Step *step)
{
    static const EventBit events[] = {
        [OP_ACTIVATED] = EVENT_BIT_ACTIVATED, [OP_COLLIDED] = EVENT_BIT_COLLIDED, [OP_SHOT] = EVENT_BIT_SHOT
    };
    int opcode = step->instruction->opcode, origin = step->thread->origin;
    EventBit event = opcode == OP_TOUCHED ? EVENT_BIT_TOUCHED : events[opcode];
    if (origin < step->game->index.object_count)
        return answer(step, object_state(step->game, origin)->events & event);
    return step->in_animator ? answer(step, false) : combine(step);
}

static TurnEnd test_timer(Step *step)
{
    return answer(step, step->game->state.timer_due);
}

static uint32_t calculate(int opcode, uint32_t value, uint32_t target)
{
    switch (opcode) {
    case OP_ADDVAR:
        return target + value;
    case OP_SUBVAR:
        return target - value;
    case OP_ANDV:
        return target & value;
    case OP_ORV:
        return target | value;
    case OP_NOTV:
        return ~target;
    default:
        return value;
    }
}

/* A number as the target stores nothing but still sets the flag, which is how a bit is tested. */
static TurnEnd assign(Step *step)
{
    int opcode = step->instruction->opcode;
    int target = opcode == OP_NOTV ? 0 : 1;
    uint32_t result =
        calculate(opcode, (uint32_t)operand_value(step, 0), (uint32_t)operand_value(step, target));
    if (operand(step, target).form == FORM_VARIABLE)
        step->game->state.variables[(uint8_t)operand(step, target).value] = (int32_t)result;
    return answer(step, result != 0);
}

/* By the sign of a difference, which wraps. */
static TurnEnd compare(Step *step)
{
    uint32_t a = (uint32_t)operand_value(step, 0), b = (uint32_t)operand_value(step, 1);
    int opcode = step->instruction->opcode;
    return answer(step, opcode == OP_IS_EQUAL ? a == b : (int32_t)(opcode == OP_IS_LESS ? a - b : b - a) < 0);
}

typedef struct {
    Command *run;
    int extra_steps;
} Effect;

static const Effect commands[] = {
    [OP_NOP] = { do_nothing, 0 },
    [OP_ACTIVATED] = { test_event, 0 },
    [OP_COLLIDED] = { test_event, 0 },
    [OP_SHOT] = { test_event, 0 },
    [OP_TIMER] = { test_timer, 0 },
    [OP_SETVAR] = { assign, 0 },
    [OP_ADDVAR] = { assign, 0 },
    [OP_SUBVAR] = { assign, 0 },
    [OP_ANDV] = { assign, 0 },
    [OP_ORV] = { assign, 0 },
    [OP_NOTV] = { assign, 0 },
    [OP_IS_EQUAL] = { compare, 0 },
    [OP_IS_GREATER] = { compare, 0 },
    [OP_IS_LESS] = { compare, 0 },
    [OP_IS_DESTROYED] = { test_objects, 0 },
    [OP_INVIS] = { change_objects, 0 },
    [OP_VIS] = { change_objects, 0 },
    [OP_TOGVIS] = { change_objects, 0 },
    [OP_DESTROY] = { change_objects, 0 },
    [OP_IS_INVIS] = { test_objects, 0 },
    [OP_IS_VIS] = { test_objects, 0 },
    [OP_MOVE] = { move_members, 0 },
    [OP_GETXPOS] = { get_position, 0 },
    [OP_GETYPOS] = { get_position, 0 },
    [OP_GETZPOS] = { get_position, 0 },
    [OP_MOVETO] = { move_members, 0 },
    [OP_IF] = { begin_if, 0 },
    [OP_THEN] = { then, 0 },
    [OP_ELSE] = { jump, 0 },
    [OP_ENDIF] = { do_nothing, 0 },
    [OP_AND] = { join, 0 },
    [OP_OR] = { join, 0 },
    [OP_STARTANIM] = { control_animator, SLOW },
    [OP_STOPANIM] = { control_animator, SLOW },
    [OP_START] = { mark_start, 0 },
    [OP_RESTART] = { restart, 0 },
    [OP_INCLUDE] = { change_members, 0 },
    [OP_WAITTRIG] = { wait_for_trigger, 0 },
    [OP_TRIGANIM] = { control_animator, SLOW },
    [OP_REMOVE] = { change_members, 0 },
    [OP_LOOP] = { begin_loop, 0 },
    [OP_AGAIN] = { again, 0 },
    [OP_SOUND] = { start_sound, SLOWEST },
    [OP_SYNCSND] = { sync_sound, 0 },
    [OP_WAIT] = { wait_a_frame, 0 },
    [OP_DELAY] = { delay, SLOW },
    [OP_UPDATEI] = { update_instrument, SLOWEST },
    [OP_PRINT] = { print, SLOWEST },
    [OP_REDRAW] = { redraw, SLOWEST },
    [OP_MODE] = { set_mode, SLOWEST },
    [OP_ENDGAME] = { end_game, 0 },
    [OP_WIN] = { win_or_lose, 0 },
    [OP_LOSE] = { win_or_lose, 0 },
    [OP_EXECUTE] = { execute, 0 },
    [OP_GOTO] = { go_to, SLOW },
    [OP_END] = { end, 0 },
    [OP_ACCEL] = { set_physics, 0 },
    [OP_ARRIVED] = { test_arrival, 0 },
    [OP_ATTRACT] = { set_physics, 0 },
    [OP_BOUNCE] = { set_physics, 0 },
    [OP_BOUNCEX] = { set_physics, 0 },
    [OP_BOUNCEY] = { set_physics, 0 },
    [OP_BOUNCEZ] = { set_physics, 0 },
    [OP_CAMERA] = { choose_camera, 0 },
    [OP_CHASE] = { chase, 0 },
    [OP_DRIFT] = { drift, 0 },
    [OP_FOLLOW] = { follow_track, 0 },
    [OP_FRICTION] = { set_physics, 0 },
    [OP_OFFSET] = { set_offset, 0 },
    [OP_TOPSPEED] = { set_physics, 0 },
    [OP_VELOCITY] = { set_physics, 0 },
    [OP_HIDELENS] = { switch_lens, SLOWEST },
    [OP_LIGHT] = { set_light, 0 },
    [OP_SHOWLENS] = { switch_lens, SLOWEST },
};

static const Effect added_commands[] = {
    [OP_CALL - OP_ADDED] = { call, SLOWEST },
    [OP_LET - OP_ADDED] = { let, 0 },
    [OP_EQUAL - OP_ADDED] = { compare_values, 0 },
    [OP_UNEQUAL - OP_ADDED] = { compare_values, 0 },
    [OP_LESS - OP_ADDED] = { compare_values, 0 },
    [OP_AT_MOST - OP_ADDED] = { compare_values, 0 },
    [OP_GREATER - OP_ADDED] = { compare_values, 0 },
    [OP_AT_LEAST - OP_ADDED] = { compare_values, 0 },
    [OP_TOUCHED - OP_ADDED] = { test_event, 0 },
    [OP_SAY - OP_ADDED] = { say, SLOWEST },
    [OP_ASK - OP_ADDED] = { say, SLOWEST },
    [OP_GIVE - OP_ADDED] = { give, 0 },
    [OP_TAKE - OP_ADDED] = { take, 0 },
    [OP_HAS - OP_ADDED] = { test_carried, 0 },
    [OP_TURN - OP_ADDED] = { turn_members, 0 },
    [OP_TURNTO - OP_ADDED] = { turn_members, 0 },
    [OP_FACE - OP_ADDED] = { face_quarry, 0 },
    [OP_STEER - OP_ADDED] = { set_steering, 0 },
    [OP_MUSIC - OP_ADDED] = { choose_tune, SLOWEST },
    [OP_WEAR - OP_ADDED] = { wear, 0 },
};

static Effect effect_of(int opcode)
{
    if (opcode >= 0 && opcode < COUNT_OF(commands))
        return commands[opcode];
    bool added = opcode >= OP_ADDED && opcode - OP_ADDED < COUNT_OF(added_commands);
    return added ? added_commands[opcode - OP_ADDED] : (Effect){ 0 };
}

static TurnEnd run(Step *step)
{
    Effect effect = effect_of(step->instruction->opcode);
    step->thread->next++;
    if (!effect.run) {
        report(step, "Opcode %d is not a command, so the script stops there", step->instruction->opcode);
        return abandon(step);
    }
    charge(step, 1 + effect.extra_steps);
    if (step->script->code.operations.count)
        evaluate_operands(step);
    return effect.run(step);
}

static void stop_runaway(const Step *step)
{
    Game *game = step->game;
    Error error = { .line = step->instruction->span.line, .column = step->instruction->span.column };
    Text message = { 0 };
    text_print(&message, "This script goes round for ever without a WAIT, so the game has been stopped");
    if (step->thread->script != step->thread->origin) {
        text_print(&message, ". It was reached by %s from ",
                   latest_call(game, step->thread) ? "CALL" : "EXECUTE");
        ref_describe(game->world, script_at(game, step->thread->origin)->ref, &message);
    }
    string_fit(error.message, sizeof error.message, message.items);
    ARRAY_FREE(&message);
    game_stop(game, step->script->ref, &error);
}

TurnEnd interpret(Game *game)
{
    Frame *frame = &game->state.frame;
    Step step = { .game = game, .thread = &frame->thread, .in_animator = frame->turn == TURN_ANIMATOR };
    TurnEnd outcome = TURN_GOES_ON;
    while (outcome == TURN_GOES_ON && game->result.status == FRAME_FINISHED) {
        step.script = script_at(game, step.thread->script);
        if (step.thread->next >= step.script->code.instructions.count) {
            outcome = call_return(game, step.thread) ? TURN_GOES_ON : TURN_FINISHES;
            continue;
        }
        step.instruction = &step.script->code.instructions.items[step.thread->next];
        script_note_run(step.script, step.thread->next, game->state.ticks_played);
        if (frame->steps >= MOST_SCRIPT_STEPS)
            stop_runaway(&step);
        else
            outcome = run(&step);
    }
    if (outcome == TURN_FINISHES)
        calls_drop(game, step.thread->origin);
    return outcome;
}

static bool is_opcode(const FclCode *code, int index, Kit16Opcode opcode)
{
    return index >= 0 && index < code->instructions.count &&
           code->instructions.items[index].opcode == (int)opcode;
}

bool animator_is_idle(const Game *game, const Thread *thread)
{
    const FclCode *code = &script_at(game, thread->script)->code;
    return is_opcode(code, thread->next - 1, OP_WAIT) || is_opcode(code, thread->next, OP_WAITTRIG);
}
