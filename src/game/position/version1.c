/* 1.0.0 saved a whole State with the fingerprint of its world, and named everything by its index in the
 * WorldIndex. Only that very world can say what the indices meant, so it is read there and taken again. */
#include "version1.h"

#include "../play/game_state.h"
#include "../play/lists.h"
#include "position.h"
#include "take.h"

#include <string.h>

typedef struct {
    State state; /* first, so that its rows serve */
    int64_t world;
} Version1;

static const Field world_row = { KEY("world", 1), ROW_NUMBER(Version1, world, INT64_MIN, INT64_MAX) };

static bool unpack(Version1 *old, const uint8_t *data, size_t size, Error *err)
{
    ARRAY(Field) rows = { 0 };
    FIELD_EACH (row, &state_record)
        ARRAY_PUSH(&rows, *row);
    ARRAY_PUSH(&rows, world_row);
    RecordType type = {
        .name = "position", .size = sizeof *old, .fields = rows.items, .field_count = rows.count
    };
    bool read = record_unpack(&type, old, data, size, err);
    ARRAY_FREE(&rows);
    return read;
}

/* Any instruction will do: a thread that is past the end of its script has finished. */
static bool thread_fits(const WorldIndex *world_index, const Thread *thread, bool of_animator)
{
    int count = world_index->scripts.count;
    return thread->origin >= 0 && thread->origin < count && thread->script < count &&
           thread->restart_script < count &&
           world_index_has_animator(world_index, thread->origin) == of_animator;
}

static bool lists_fit(const WorldIndex *world_index, const State *state)
{
    bool fit = state->objects.count == world_index->object_count &&
               state->kit16.loops.count == world_index->loop_count &&
               state->kit16.animators.count == world_index->animator_count;
    ARRAY_EACH (const ObjectState, object, &state->objects)
        fit = fit && (object->animator == NOBODY || world_index_has_animator(world_index, object->animator));
    ARRAY_EACH (const AnimatorState, animator, &state->kit16.animators)
        fit = fit && thread_fits(world_index, &animator->thread, true);
    for (int i = 0; i < state->kit8.calls.count; i += 2)
        fit = fit && state->kit8.calls.count % 2 == 0 &&
              state->kit8.calls.items[i] < world_index->scripts.count;
    ARRAY_EACH (const Thread, thread, &state->kit16.waiting)
        fit = fit && (thread->origin == NOBODY || thread_fits(world_index, thread, false));
    return fit;
}

static bool frame_fits(const WorldIndex *world_index, const State *state)
{
    const Frame *frame = &state->frame;
    if (frame->turn == TURN_RESUMED && (frame->cursor < 1 || frame->cursor > state->kit16.waiting.count))
        return false;
    return frame->area_index < world_index->areas.count &&
           (frame->turn == TURN_NONE ||
            thread_fits(world_index, &frame->thread, frame->turn == TURN_ANIMATOR));
}

static bool state_fits(const Game *game, const State *state)
{
    int areas = game->index.areas.count;
    const Screen *screen = &state->screen;
    return state->player.stance.area_index >= 0 && state->player.stance.area_index < areas &&
           state->snapshot.stance.area_index < areas && screen->pixels.count == SCREEN_PIXELS &&
           screen->mask.count == SCREEN_PIXELS && screen->readings.count == game->world->instruments.count &&
           screen->lenses.count == screen->readings.count && state->lights.count == areas &&
           lists_fit(&game->index, state) && frame_fits(&game->index, state);
}

/* 1.0.0 skipped the prompts and the sound driver of a .RUN, and so had no sounds from it. */
static uint64_t old_fingerprint(const World *world)
{
    World then = *world;
    if (world->sound_driver.count)
        then.sounds.count = 0;
    then.prompts.count = then.sound_driver.count = 0;
    return world_fingerprint(&then);
}

static bool belongs(const Game *game, const Version1 *old, Error *err)
{
    if ((uint64_t)old->world == old_fingerprint(game->world))
        return state_fits(game, &old->state) || position_is_damaged(err);
    World theirs = { 0 };
    world_set_id(&theirs, (uint64_t)old->world);
    if (strcmp(theirs.id, game->world->id) != 0)
        return position_is_foreign(err);
    return error_set(err, "This position was saved by vrstudio 1.0.0, and the world has changed since");
}

bool position_from_version1(const Game *game, const uint8_t *data, size_t size, SavedPosition *saved,
                            Error *err)
{
    Version1 old;
    if (!unpack(&old, data, size, err))
        return false;
    bool fits = belongs(game, &old, err);
    if (fits) {
        Game then = *game;
        then.state = old.state;
        game_clear_calls(&then);
        *saved = position_take(&then);
        old.state = then.state;
    }
    record_free(&state_record, &old.state);
    return fits;
}
