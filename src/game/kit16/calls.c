/* CALL and SELF. A call keeps the whole of its caller's thread, so a procedure starts as afresh as any script
 * and leaves its caller's flag and START as they were. */
#include "calls.h"

#include "../play/copies.h"
#include "../play/reports.h"
#include "commands.h"

static void stop_too_deep(const Step *step)
{
    Text caller = { 0 };
    ref_describe(step->game->world, script_at(step->game, step->thread->origin)->ref, &caller);
    Error error;
    error_write(&error, "The CALLs here go over %d deep, so the game has been stopped. They began in %s",
                MOST_CALL_DEPTH, caller.items);
    error_locate(&error, step->instruction->span.line, step->instruction->span.column);
    game_stop(step->game, step->script->ref, &error);
    ARRAY_FREE(&caller);
}

static void enter(Game *game, Thread *thread, int procedure)
{
    Call made = { .caller = *thread };
    for (int i = 0; i < script_at(game, procedure)->code.loop_count; i++)
        ARRAY_PUSH(&made.loops, LOOP_NEVER_RUN);
    ARRAY_PUSH(&call_stack(game, thread->origin)->calls, made);
    *thread = thread_new(procedure);
    thread->origin = made.caller.origin;
}

TurnEnd call(Step *step)
{
    Game *game = step->game;
    int index = ref_find(game->world, RECORD_PROCEDURE, 0, operand_word(step, 0)).index;
    if (index < 0) {
        report(step, "There is no procedure %d to CALL", operand_word(step, 0));
    } else if (call_stack(game, step->thread->origin)->calls.count == MOST_CALL_DEPTH) {
        stop_too_deep(step);
    } else {
        enter(game, step->thread, game->index.first_procedure + index);
        charge(step, script_at(game, step->thread->script)->code.loop_count);
    }
    return TURN_GOES_ON;
}

Call *latest_call(const Game *game, const Thread *thread)
{
    const CallStack *stack = call_stack(game, thread->origin);
    return stack->calls.count ? &stack->calls.items[stack->calls.count - 1] : NULL;
}

bool call_return(Game *game, Thread *thread)
{
    Call *latest = latest_call(game, thread);
    if (!latest)
        return false;
    *thread = latest->caller;
    ARRAY_FREE(&latest->loops);
    call_stack(game, thread->origin)->calls.count--;
    return true;
}

void calls_drop(Game *game, int origin)
{
    record_free(&call_stack_record, call_stack(game, origin));
}

static int running_object(const Step *step)
{
    const CallStack *stack = call_stack(step->game, step->thread->origin);
    int script = step->thread->script;
    for (int i = stack->calls.count - 1; i >= 0 && !script_at(step->game, script)->object; i--)
        script = stack->calls.items[i].caller.script;
    charge(step, stack->calls.count / 8);
    return script_at(step->game, script)->object ? script : NOBODY;
}

int self_object(const Step *step)
{
    int object = running_object(step);
    return object == NOBODY ? NOBODY : copy_known_as(&step->game->index, object);
}

int running_instance(const Step *step)
{
    int shown_by = step->script->shown_by;
    return shown_by != NOBODY ? shown_by : script_at(step->game, step->thread->origin)->shown_by;
}
