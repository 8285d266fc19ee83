/* A frame is input, then the general conditions, then the local ones, then a picture. Its place among the
 * conditions is kept in the state, so that DELAY and REDRAW can suspend it. */
#include "frame.h"

#include "../collision/area_solids.h"
#include "../display/instruments.h"
#include "../display/scenery.h"
#include "../input/keys.h"
#include "../input/steering.h"
#include "../play/lists.h"
#include "../play/standard_sounds.h"
#include "controls.h"
#include "display.h"
#include "interpreter.h"
#include "kit8.h"
#include "player.h"
#include "vrstudio/fcl/kit8.h"

#include <string.h>

enum { NO_KEY = 255, FONT_PAGE = 0x9C };

void kit8_pass_time(Game *game, int32_t ticks)
{
    State *state = &game->state;
    int32_t *clock = &state->variables[V8_CLOCK];
    uint32_t time = (uint32_t)clock[0] + ((uint32_t)clock[1] << 8) + (uint32_t)ticks;
    clock[0] = (uint8_t)time;
    clock[1] = (uint8_t)(time >> 8);
    state->kit8.ticks = (uint16_t)(state->kit8.ticks + ticks);
    if (state->kit8.timer_period)
        state->timer_count = clamp32((int64_t)state->timer_count + ticks, 0, INT32_MAX);
}

static void reset(Game *game)
{
    State *state = &game->state;
    int64_t held = state->kit8.held;
    record_free(&kit8_state_record, &state->kit8);
    record_init(&kit8_state_record, &state->kit8);
    state->kit8.held = held;
    memset(state->variables, 0, sizeof state->variables);
    state->variables[V8_SHOTS] = UNLIMITED_SHOTS;
    state->variables[V8_FONT] = FONT_PAGE;
    state->timer_count = state->player.shot_pictures = 0;
    state->snapshot.pending_sound = NO_SOUND;
    for (int i = 0; i < game->index.object_count; i++)
        *object_state(game, i) =
            (ObjectState){ .invisible = script_at(game, i)->invisible, .animator = NOBODY };
    game_reindex(game);
    area_solids_forget(game);
    scenery_forget(game);
    kit8_clear_screen(game);

    int area_index = start_area_index(game);
    state->player.stance =
        (Stance){ .eye = vec3(AREA_SIZE / 2, AREA_SIZE / 8, AREA_SIZE / 2), .area_index = area_index };
    kit8_enter(game, area_index, world_start_entrance(game->world));
}

static void prepare(Game *game)
{
    if (!game->key_actions['B'])
        game->key_actions['B'] = action_bit(ACTION_FIRE);
    reset(game);
    if (game->has_start)
        kit8_start_at(game, &game->start);
}

static bool asks_for_reset(const Game *game)
{
    return keys_held_actions(game) & ~(uint64_t)game->state.kit8.held & action_bit(ACTION_RESET);
}

/* PHASE_LOADING marks the first frame of a game, the only one in which general condition 1 runs. */
static void begin_frame(Game *game, const GameInput *input)
{
    State *state = &game->state;
    Frame *frame = &state->frame;
    frame_take_input(frame, input);
    if (state->reset_due || asks_for_reset(game)) {
        reset(game);
        game->result.hushed = true;
        state->reset_due = false;
        frame->phase = PHASE_LOADING;
    }
    screen_uncover_view(game);
    kit8_obey(game);
    kit8_settle(game);

    kit8_load_viewpoint(game);
    state->variables[V8_KEY] =
        frame->input.key_count ? frame->input.keys[frame->input.key_count - 1] : NO_KEY;
    state->timer_due = state->kit8.timer_period && state->timer_count >= state->kit8.timer_period;
    if (state->timer_due)
        state->timer_count %= state->kit8.timer_period;
    frame->cursor = frame->phase != PHASE_LOADING;
    frame->phase = PHASE_GENERAL_CONDITIONS;
}

static void finish_frame(Game *game)
{
    State *state = &game->state;
    kit8_store_viewpoint(game);
    memset(state->kit8.deeds, 0, sizeof state->kit8.deeds);
    kit8_draw(game);
    game->result.wants_save = game->filing & action_bit(ACTION_SAVE_POSITION);
    game->result.wants_load = game->filing & action_bit(ACTION_LOAD_POSITION);
    game->result.ticks = game->world->ticks_per_frame;
    kit8_pass_time(game, game->result.ticks);
    state->frame = (Frame){ .phase = PHASE_TICKS };
}

void kit8_end_game(Game *game)
{
    game->state.reset_due = true;
    game->state.kit8.calls.count = 0;
}

/* The local conditions are chosen as they begin, and are finished even if a GOTO leaves their area. */
static void next_list(Game *game)
{
    Frame *frame = &game->state.frame;
    if (frame->phase == PHASE_GENERAL_CONDITIONS && frame->cursor >= game->world->conditions.count) {
        frame->phase = PHASE_AREA_CONDITIONS;
        frame->cursor = 0;
        frame->area_index = game->state.player.stance.area_index;
    }
    const AreaIndex *area_index = area_index_at(game, frame->area_index);
    bool general = frame->phase == PHASE_GENERAL_CONDITIONS;
    if (game->state.reset_due || (!general && frame->cursor >= area_index->area->conditions.count))
        finish_frame(game);
    else
        kit8_call(game,
                  (general ? game->index.first_general : area_index->first_condition) + frame->cursor++);
}

static void play(Game *game, const GameInput *input)
{
    if (!game->state.frame.begun)
        begin_frame(game, input);
    while (game->state.frame.begun && game->result.status == FRAME_FINISHED)
        (game->state.kit8.calls.count ? kit8_interpret : next_list)(game);
}

const Rules kit8_rules = {
    .prepare = prepare,
    .play = play,
    .lens = kit8_lens,
    .colors = kit8_colors,
    .coarse_view = true,
    .key_variable = V8_KEY,
    .hurry = KEY_CTRL | KEY_SHIFT,
    .sound_name = chip_name,
    .synthesize = chip_synthesize,
    .one_sound = true,
};
