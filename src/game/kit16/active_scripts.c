/* The scripts under way, for the designer to watch. Only the 16-bit Kit's outlast a frame. */
#include "../play/game_state.h"
#include "interpreter.h"

static void list_place(const Game *game, const Thread *thread, bool waiting, ActiveScripts *scripts)
{
    const Script *script = script_at(game, thread->script);
    bool has_next = thread->next < script->code.instructions.count;
    int line = has_next ? script->code.instructions.items[thread->next].span.line : 0;
    ARRAY_PUSH(scripts, (ActiveScript){ script->ref, line, waiting });
}

/* In a procedure, it is listed after each script that waits for a CALL to return. */
static void list_thread(const Game *game, const Thread *thread, bool waiting, ActiveScripts *scripts)
{
    ARRAY_EACH (const Call, call, &call_stack(game, thread->origin)->calls) {
        Thread at_call = call->caller;
        at_call.next = max32(at_call.next - 1, 0);
        list_place(game, &at_call, waiting, scripts);
    }
    list_place(game, thread, waiting, scripts);
}

void game_active_scripts(const Game *game, ActiveScripts *scripts)
{
    const Frame *frame = &game->state.frame;
    int running = frame->turn == TURN_NONE ? NOBODY : frame->thread.origin;
    scripts->count = 0;
    if (running != NOBODY)
        list_thread(game, &frame->thread, false, scripts);
    ARRAY_EACH (const Thread, thread, &game->state.kit16.waiting)
        if (thread->origin != NOBODY && thread->origin != running)
            list_thread(game, thread, true, scripts);
    const AreaIndex *area_index = current_area_index(game);
    for (int i = 0; i < area_index->animators.count; i++) {
        const AnimatorState *animator = animator_state(game, area_index->animators.items[i]);
        if (animator->started && animator->thread.origin != running)
            list_thread(game, &animator->thread, animator_is_idle(game, &animator->thread), scripts);
    }
}
