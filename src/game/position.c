/* A saved position is a signature, the packed State, and a checksum of both. */
#include "play.h"

#include <string.h>

enum { CHECKSUM_BYTES = 8 };

static const char signature[] = "vrstudio position\n";

static int64_t fingerprint(const World *world)
{
    return (int64_t)world_fingerprint(world);
}

static void write_checksum(const uint8_t *data, size_t size, uint8_t checksum[CHECKSUM_BYTES])
{
    uint64_t hash = bytes_hash(data, size);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        checksum[i] = (uint8_t)(hash >> 8 * i);
}

void game_save(const Game *game, Bytes *out)
{
    game_save_dated(game, 0, out);
}

void game_save_dated(const Game *game, int64_t saved_at, Bytes *out)
{
    State state = game->state;
    state.saved_at = saved_at;
    state.world = fingerprint(game->world);
    int start = out->count;
    bytes_append(out, signature, strlen(signature));
    record_pack(&state_record, &state, out);
    uint8_t checksum[CHECKSUM_BYTES];
    write_checksum(out->items + start, (size_t)(out->count - start), checksum);
    bytes_append(out, checksum, sizeof checksum);
}

static bool is_animator(const Roster *roster, int script)
{
    return script >= roster->object_count && script < roster->object_count + roster->animator_count;
}

/* Any instruction will do: a thread that is past the end of its script has finished. */
static bool thread_fits(const Roster *roster, const Thread *thread, bool of_animator)
{
    int count = roster->scripts.count;
    return thread->origin >= 0 && thread->origin < count && thread->script < count &&
           thread->restart_script < count && is_animator(roster, thread->origin) == of_animator;
}

static bool lists_fit(const Roster *roster, const State *state)
{
    bool fit = state->objects.count == roster->object_count && state->loops.count == roster->loop_count &&
               state->animators.count == roster->animator_count;
    ARRAY_EACH (const ObjectState, object, &state->objects)
        fit = fit && (object->animator == NOBODY || is_animator(roster, object->animator));
    ARRAY_EACH (const AnimatorState, animator, &state->animators)
        fit = fit && thread_fits(roster, &animator->thread, true);
    for (int i = 0; i < state->kit8.calls.count; i += 2)
        fit = fit && state->kit8.calls.count % 2 == 0 && state->kit8.calls.items[i] < roster->scripts.count;
    ARRAY_EACH (const Thread, thread, &state->waiting)
        fit = fit && (thread->origin == NOBODY || thread_fits(roster, thread, false));
    return fit;
}

static bool frame_fits(const Roster *roster, const State *state)
{
    const Frame *frame = &state->frame;
    if (frame->turn == TURN_RESUMED && (frame->cursor < 1 || frame->cursor > state->waiting.count))
        return false;
    return frame->room < roster->rooms.count &&
           (frame->turn == TURN_NONE || thread_fits(roster, &frame->thread, frame->turn == TURN_ANIMATOR));
}

static bool state_fits(const Game *game, const State *state)
{
    int rooms = game->roster.rooms.count;
    const Screen *screen = &state->screen;
    return state->player.stance.room >= 0 && state->player.stance.room < rooms &&
           state->picture.stance.room < rooms && screen->pixels.count == SCREEN_PIXELS &&
           screen->mask.count == SCREEN_PIXELS && screen->readings.count == game->world->instruments.count &&
           screen->lenses.count == screen->readings.count && state->lights.count == rooms &&
           lists_fit(&game->roster, state) && frame_fits(&game->roster, state);
}

static bool damaged(Error *err)
{
    return error_set(err, "This saved position is damaged");
}

static bool unpack(State *state, const uint8_t *data, size_t size, Error *err)
{
    size_t head = strlen(signature);
    if (size < head || memcmp(data, signature, head) != 0)
        return error_set(err, "This is not a saved position");
    if (size < head + CHECKSUM_BYTES)
        return damaged(err);
    uint8_t checksum[CHECKSUM_BYTES];
    size -= CHECKSUM_BYTES;
    write_checksum(data, size, checksum);
    if (memcmp(data + size, checksum, sizeof checksum) != 0)
        return damaged(err);
    return record_unpack(&state_record, state, data + head, size - head, err);
}

static bool belongs(const Game *game, const State *state, Error *err)
{
    if (state->world != fingerprint(game->world))
        return error_set(err, "This position was saved in another world, or before this one was changed");
    return state_fits(game, state) || damaged(err);
}

bool game_load(Game *game, const uint8_t *data, size_t size, Error *err)
{
    State state;
    if (!unpack(&state, data, size, err))
        return false;
    bool fits = belongs(game, &state, err);
    if (fits) {
        memory_swap(&state, &game->state, sizeof state);
        game_reindex(game);
        game->result.status = FRAME_FINISHED;
        game->showing.marks.count = 0;
        game->showing.changed = game->showing.scene_is_latest = false;
    }
    record_free(&state_record, &state);
    return fits;
}

bool game_position_summary(const Game *game, const uint8_t *data, size_t size, PositionSummary *summary,
                           Error *err)
{
    State state;
    if (!unpack(&state, data, size, err))
        return false;
    bool fits = belongs(game, &state, err);
    if (fits)
        *summary = (PositionSummary){ room_at(game, state.player.stance.room)->area->id, state.saved_at,
                                      state.ticks_played };
    record_free(&state_record, &state);
    return fits;
}
