#include "lists.h"

#include "game_state.h"

void game_size_lists(Game *game)
{
    State *state = &game->state;
    ARRAY_RESIZE(&state->objects, game->index.object_count);
    ARRAY_RESIZE(&state->kit16.animators, game->index.animator_count);
    ARRAY_RESIZE(&state->kit16.loops, game->index.loop_count);
    ARRAY_RESIZE(&state->lights, game->index.areas.count);
    ARRAY_EACH (int32_t, counter, &state->kit16.loops)
        *counter = LOOP_NEVER_RUN;
    game_clear_calls(game);
}

void game_clear_calls(Game *game)
{
    ARRAY_EACH (CallStack, stack, &game->state.kit16.stacks)
        record_free(&call_stack_record, stack);
    ARRAY_RESIZE(&game->state.kit16.stacks, game->index.scripts.count);
}

void game_reindex(Game *game)
{
    ARRAY_EACH (Numbers, members, &game->members)
        members->count = 0;
    for (int object = 0; object < game->index.object_count; object++)
        if (object_state(game, object)->animator != NOBODY && !object_is_holder(game, object))
            ARRAY_PUSH(animator_members(game, object_state(game, object)->animator), object);
    hinges_reindex(game);
    game->is_waiting.count = 0;
    ARRAY_RESIZE(&game->is_waiting, game->index.scripts.count);
    ARRAY_EACH (const Thread, thread, &game->state.kit16.waiting)
        if (thread->origin != NOBODY)
            game->is_waiting.items[thread->origin] = true;
}
