#include "vrstudio/game/watch.h"

#include "../play/game_state.h"
#include "debugger.h"
#include "pages.h"
#include "vrstudio/world/edition.h"

enum { FRESH_TICKS = 25 }; /* for which what has just happened stands out */

const World *session_world(const Session *session)
{
    return session->options.world;
}

/* Returns NULL if a script does not compile. */
static Game *game_carried_over(Session *session, const World *world, GameProblem *problem)
{
    const Game *before = session->game;
    Game *game = game_new(world, before->font, before->has_start ? &before->start : NULL, problem);
    if (!game)
        return NULL;
    Bytes position = { 0 };
    game_save(before, &position);
    if (!game_load(game, position.items, (size_t)position.count, NULL))
        session->clock = (Clock){ .frames = session->clock.frames };
    ARRAY_FREE(&position);
    return game;
}

bool session_take_world(Session *session, const World *world, GameProblem *problem)
{
    Game *game = game_carried_over(session, world, problem);
    if (!game)
        return false;
    bool was_stopped = game_fault(session->game);
    bool has_other_keys = world->keys != session->options.world->keys;
    game_free(session->game);
    session->game = game;
    session->options.world = session->collector.world = world;
    session->script_keys = script_keys_of(game);
    session->reports_shown = 0;
    if (was_stopped || has_other_keys)
        session_turn_to(session, PAGE_GAME);
    return true;
}

bool session_has_mouse(const Session *session)
{
    return session->collector.looking;
}

bool session_is_held(const Session *session)
{
    return session->held;
}

int64_t session_frames(const Session *session)
{
    return session->clock.frames;
}

/* A designer who steps wants to see what the last frame did, and no more. */
static int64_t fresh_frames(const Session *session)
{
    return session->held ? 1 : FRESH_TICKS / session->options.world->ticks_per_frame + 1;
}

void session_variables(const Session *session, WatchedVariables *variables)
{
    const World *world = session->options.world;
    variables->count = 0;
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        int32_t id = (world_edition(world)->first_variable + i) % VARIABLE_COUNT;
        const Variable *named = ref_record(world, ref_find(world, RECORD_VARIABLE, 0, id));
        int64_t changed_in = session->debugger.changed_in[id];
        if (changed_in || named)
            ARRAY_PUSH(variables, (WatchedVariable){ id, game_variables(session->game)[id],
                                                     named ? named->name : system_variable_name(world, id),
                                                     named != NULL,
                                                     changed_in && session->clock.frames - changed_in <
                                                                       fresh_frames(session) });
    }
}

void session_lines_run(const Session *session, RecordRef ref, Numbers *lines)
{
    const Game *game = session->game;
    int64_t now = game->state.ticks_played;
    int64_t since = now - max32((int32_t)fresh_frames(session) * game->world->ticks_per_frame,
                                (int32_t)(session->clock.length / TICK_MILLISECONDS));
    lines->count = 0;
    ARRAY_EACH (const Script, script, &game->index.scripts) {
        if (script->ref.index != ref.index || script->ref.kind != ref.kind || script->ref.area != ref.area)
            continue;
        for (int i = 0; i < script->ran_at.count; i++) {
            int64_t tick = script->ran_at.items[i] - 1;
            if (tick >= 0 && tick >= since && tick <= now)
                ARRAY_PUSH(lines, script->code.instructions.items[i].span.line);
        }
    }
}
