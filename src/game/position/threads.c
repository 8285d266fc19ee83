/* The scripts that were under way. One whose commands are the same goes on, one that has changed starts again
 * from its top, and one that is gone is dropped. A procedure that has changed is called again. */
#include "threads.h"

#include "../collision/area_solids.h"
#include "../kit16/calls.h"
#include "../play/game_state.h"
#include "../play/lists.h"
#include "matching.h"
#include "restore.h"
#include "vrstudio/fcl/kit16.h"

#include <string.h>

int restored_script(const Restoring *restoring, int saved)
{
    return saved >= 0 && saved < restoring->scripts.count ? restoring->scripts.items[saved] : NOBODY;
}

static bool is_unchanged(const Restoring *restoring, int saved)
{
    int script = restored_script(restoring, saved);
    return script != NOBODY && (!restoring->opening || restoring->saved->scripts.items[saved].code ==
                                                           script_key(restoring->game, script).code);
}

/* After an EXECUTE a thread is in more scripts than one. */
static bool can_go_on(const Restoring *restoring, const Thread *saved)
{
    return is_unchanged(restoring, saved->origin) && is_unchanged(restoring, saved->script) &&
           is_unchanged(restoring, saved->restart_script);
}

static const CallStack *saved_stack(const Restoring *restoring, int origin)
{
    return &restoring->saved->scripts.items[origin].stack;
}

/* Returns the thread as it stands at a depth of its calls, from 0 outside them all. Its origin must exist. */
static const Thread *at_depth(const Restoring *restoring, const Thread *saved, int depth)
{
    const CallStack *stack = saved_stack(restoring, saved->origin);
    return depth < stack->calls.count ? &stack->calls.items[depth].caller : saved;
}

static Thread renumbered(const Restoring *restoring, Thread thread, int origin)
{
    thread.origin = origin;
    thread.script = restored_script(restoring, thread.script);
    thread.restart_script = restored_script(restoring, thread.restart_script);
    return thread;
}

/* Rebuilds its calls as far as the first procedure that has changed, and returns it inside the last. */
static Thread reentered(const Restoring *restoring, const Thread *saved, int origin)
{
    const CallStack *stack = saved_stack(restoring, saved->origin);
    for (int depth = 0; depth < stack->calls.count; depth++) {
        Call call = { .caller = renumbered(restoring, stack->calls.items[depth].caller, origin) };
        if (!can_go_on(restoring, at_depth(restoring, saved, depth + 1))) {
            call.caller.next = max32(call.caller.next - 1, 0);
            return call.caller;
        }
        ARRAY_EACH (const int32_t, counter, &stack->calls.items[depth].loops)
            ARRAY_PUSH(&call.loops, *counter);
        ARRAY_PUSH(&call_stack(restoring->game, origin)->calls, call);
    }
    return renumbered(restoring, *saved, origin);
}

/* The calls that were saved are those of the thread that had the turn, so that one must be restored last.
 * Returns one without an origin if that is gone. */
static Thread restored_thread(const Restoring *restoring, Thread thread, bool of_animator)
{
    int origin = restored_script(restoring, thread.origin);
    if (origin == NOBODY || world_index_has_animator(&restoring->game->index, origin) != of_animator)
        return (Thread){ .origin = NOBODY };
    calls_drop(restoring->game, origin);
    return can_go_on(restoring, at_depth(restoring, &thread, 0)) ? reentered(restoring, &thread, origin)
                                                                 : thread_new(origin);
}

static void restore_loops(const Restoring *restoring, int saved)
{
    const Numbers *loops = &restoring->saved->scripts.items[saved].loops;
    const Script *script = script_at(restoring->game, restored_script(restoring, saved));
    if (loops->count > 0 && loops->count == script->code.loop_count && is_unchanged(restoring, saved))
        memcpy(&restoring->game->state.kit16.loops.items[script->first_loop], loops->items,
               sizeof *loops->items * (size_t)loops->count);
}

/* Its moves count from where the design has its objects, so those of one that was under way go back there.
 * What a finished one did stays done. */
static void restart_animator(const Game *game, int animator, const AnimatorState *saved)
{
    bool under_way = saved->started || saved->thread.next > 0;
    *animator_state(game, animator) = (AnimatorState){ .thread = thread_new(animator),
                                                       .started = saved->started,
                                                       .triggered = saved->triggered };
    ARRAY_EACH (const int32_t, member, animator_members(game, animator)) {
        ObjectState *object = object_state(game, *member);
        object->animator = NOBODY;
        object->offset = under_way ? vec3(0, 0, 0) : object->offset;
    }
    ARRAY_EACH (const int32_t, handle, animator_handles(game, animator)) {
        ObjectState *object = object_state(game, *handle);
        object->animator = NOBODY;
        object->handle = false;
        object->spin = under_way ? vec3(0, 0, 0) : object->spin;
    }
}

static bool has_been_turned(const Restoring *restoring, int saved)
{
    int script = restored_script(restoring, saved);
    return script != NOBODY &&
           restoring->saved->scripts.items[saved].turn != script_key(restoring->game, script).turn;
}

/* The way that it has come then no longer lies along its axes, so it could not find its way back. */
static bool is_on_new_axes(const Restoring *restoring, int animator)
{
    const SavedScript *scripts = restoring->saved->scripts.items;
    for (int i = 0; restoring->opening && i < restoring->saved->scripts.count; i++)
        if ((i == animator || (scripts[i].owner == OF_OBJECT && scripts[i].object.animator == animator)) &&
            has_been_turned(restoring, i))
            return true;
    return false;
}

static void restore_animator(const Restoring *restoring, int saved)
{
    const AnimatorState *then = &restoring->saved->scripts.items[saved].animator;
    const Frame *frame = &restoring->saved->rest.frame;
    int animator = restored_script(restoring, saved);
    bool has_turn = frame->turn == TURN_ANIMATOR && frame->thread.origin == saved;
    const Thread *thread = has_turn ? &frame->thread : &then->thread;
    if (then->thread.origin != saved || !can_go_on(restoring, at_depth(restoring, thread, 0)) ||
        is_on_new_axes(restoring, saved)) {
        restart_animator(restoring->game, animator, then);
        return;
    }
    *animator_state(restoring->game, animator) = *then;
    animator_state(restoring->game, animator)->thread = restored_thread(restoring, then->thread, true);
}

/* A stack goes on as far as its first list that has changed, which restarts, or is gone. */
static void restore_calls(const Restoring *restoring)
{
    Kit8State *kit8 = &restoring->game->state.kit8;
    Numbers *calls = &kit8->calls;
    calls->count -= calls->count % 2;
    for (int i = 0; i < calls->count; i += 2) {
        bool unchanged = is_unchanged(restoring, calls->items[i]);
        calls->items[i] = restored_script(restoring, calls->items[i]);
        if (unchanged)
            continue;
        calls->items[i + 1] = 0;
        calls->count = calls->items[i] == NOBODY ? i : i + 2;
        kit8->skipping = false;
        kit8->join = JOIN_NONE;
    }
}

/* Returns the place of a script in the list that the frame is going through, or NOBODY. */
static int place_in_list(const Game *game, int script)
{
    const Frame *frame = &game->state.frame;
    if (script == NOBODY)
        return NOBODY;
    if (frame->phase == PHASE_OBJECTS)
        return numbers_find(&area_index_at(game, frame->area_index)->objects, script);
    if (frame->phase == PHASE_ANIMATORS)
        return numbers_find(&area_index_at(game, frame->area_index)->animators, script);
    return script_at(game, script)->ref.index;
}

/* The frame goes on after the script that it stopped in, or else with whatever has taken that one's place. */
static void find_place_again(Game *game, bool area_is_gone)
{
    Frame *frame = &game->state.frame;
    const Numbers *calls = &game->state.kit8.calls;
    if (!frame->begun || frame->phase < PHASE_OBJECTS)
        return;
    int place = place_in_list(game, calls->count ? calls->items[0] : frame->thread.origin);
    if (area_is_gone && frame->phase != PHASE_GENERAL_CONDITIONS)
        frame->cursor = MOST_INDEX;
    else
        frame->cursor = place == NOBODY ? max32(frame->cursor - 1, 0) : place + 1;
}

/* Whether the frame's thread stands where it stood, just after a SAY or an ASK. One that has gone back will
 * speak again. */
static bool has_spoken(const Restoring *restoring)
{
    const Game *game = restoring->game;
    const Thread *then = &restoring->saved->rest.frame.thread;
    const Frame *frame = &game->state.frame;
    if (!frame->begun || frame->turn == TURN_NONE || frame->thread.next != then->next ||
        frame->thread.script != restored_script(restoring, then->script))
        return false;
    const FclCode *code = &script_at(game, frame->thread.script)->code;
    int last = frame->thread.next - 1;
    int opcode =
        last >= 0 && last < code->instructions.count ? code->instructions.items[last].opcode : OP_NOP;
    return opcode == OP_SAY || opcode == OP_ASK;
}

static void restore_frame(const Restoring *restoring)
{
    Game *game = restoring->game;
    Frame *frame = &game->state.frame;
    int area_index = restored_area(game, restoring->saved, frame->area_index);
    frame->area_index = area_index == NOBODY ? game->state.player.stance.area_index : area_index;
    bool of_animator =
        frame->turn == TURN_NONE ? frame->phase == PHASE_ANIMATORS : frame->turn == TURN_ANIMATOR;
    frame->thread = restored_thread(restoring, frame->thread, of_animator);
    bool misplaced =
        frame->turn == TURN_RESUMED && (frame->cursor < 1 || frame->cursor > game->state.kit16.waiting.count);
    if (frame->thread.origin == NOBODY || misplaced)
        frame->turn = TURN_NONE;
    if (!has_spoken(restoring))
        record_free(&talk_record, &game->state.talk);
    if (restoring->opening)
        find_place_again(game, area_index == NOBODY);
}

void threads_restore(const Restoring *restoring)
{
    Game *game = restoring->game;
    ARRAY_EACH (Thread, thread, &game->state.kit16.waiting)
        *thread = restored_thread(restoring, *thread, false);
    for (int i = 0; i < game->index.animator_count; i++)
        game->state.kit16.animators.items[i] = animator_state_new(game, game->index.object_count + i);
    game_reindex(game);
    area_solids_forget(game);
    for (int saved = 0; saved < restoring->scripts.count; saved++) {
        if (restored_script(restoring, saved) == NOBODY)
            continue;
        restore_loops(restoring, saved);
        if (restoring->saved->scripts.items[saved].owner == OF_ANIMATOR)
            restore_animator(restoring, saved);
    }
    restore_calls(restoring);
    restore_frame(restoring);
}
