/* A frame is a row of phases. A phase may give a script the turn, and is called again when that turn is over,
 * until it has nothing left to do. Since its place is kept in the state, any turn can suspend the frame. */
#include "frame.h"

#include "../cameras/walk_cycle.h"
#include "../collision/area_solids.h"
#include "../display/hint.h"
#include "../display/instruments.h"
#include "../display/reset.h"
#include "../input/steering.h"
#include "../play/game_state.h"
#include "../play/lists.h"
#include "controls.h"
#include "interpreter.h"
#include "player.h"
#include "sensors.h"
#include "talk.h"
#include "variables.h"
#include "view.h"

#include <string.h>

static void give_turn(Game *game, TurnKind kind, Thread thread)
{
    Frame *frame = &game->state.frame;
    frame->turn = kind;
    frame->thread = thread;
    frame->steps = 0;
}

/* Events, the pending sound and loop counters are left as they are. */
static void reset_objects(Game *game)
{
    for (int i = 0; i < game->index.object_count; i++) {
        ObjectState *object = object_state(game, i);
        object->offset = object->spin = vec3(0, 0, 0);
        object->invisible = script_at(game, i)->invisible;
        object->destroyed = object->handle = false;
        object->carried = object->left = 0;
        object->animator = NOBODY;
        object->sensor = (SensorState){ 0 };
    }
    for (int i = 0; i < game->index.animator_count; i++)
        game->state.kit16.animators.items[i] = animator_state_new(game, game->index.object_count + i);
    game->state.kit16.waiting.count = 0;
    game_clear_calls(game);
    game_reindex(game);
    area_solids_forget(game);
}

void kit16_prepare(Game *game)
{
    /* Where the player stays if the start area has no entrance. */
    Vec3 middle = vec3(AREA_SIZE / 2, 2 * GRID, AREA_SIZE / 2);
    game->state.player.stance = (Stance){ .eye = middle, .area_index = start_area_index(game) };
    reset_objects(game);
}

static void finish_reset(Game *game)
{
    State *state = &game->state;
    variables_store(game);
    for (SystemVariable variable = V_KEY; variable <= V_POINTER_Y; variable++)
        state->kit16.system[variable] = 0;
    state->snapshot.rebuild_due = true;
}

void reset_world(Game *game)
{
    State *state = &game->state;
    const World *world = game->world;
    bool loading = state->frame.phase == PHASE_LOADING;
    memset(state->variables, 0, LASTING_VARIABLE * sizeof *state->variables);
    state->kit16.system[V_EXCESS_FALL] = state->kit16.system[V_TIMES_SHOT] =
        state->kit16.system[V_FRAMES_CRUSHED] = 0;
    state->kit16.system[V_FIRE_CONTROL] = FIRE_ALLOWED | FIRE_DRAWN | FIRE_HEARD;
    state->timer_count = 0;
    state->reset_due = false;
    if (!loading)
        state->frame.input.buttons = BUTTONS_NONE;
    reset_objects(game);
    views_reset(game);

    state->player.mode = world->start_mode;
    state->player.base_height = world->height;
    player_enter(game, start_area_index(game), world_start_entrance(world));
    if (loading && game->has_start)
        player_start_at(game, &game->start);
    variables_load(game);
    if (world->initial_condition >= 1 && world->initial_condition <= world->conditions.count)
        give_turn(game, TURN_INITIAL, thread_new(game->index.first_general + world->initial_condition - 1));
    else
        finish_reset(game);
}

static void end_animator_turn(Game *game, const Thread *thread, bool finished)
{
    AnimatorState *animator = animator_state(game, thread->origin);
    animator->thread = finished ? thread_new(thread->origin) : *thread;
    animator->started &= !finished;
    if (finished)
        animator->mover = (Mover){ 0 };
}

static void end_turn(Game *game, bool finished)
{
    State *state = &game->state;
    TurnKind kind = state->frame.turn;
    const Thread *thread = &state->frame.thread;
    state->frame.turn = TURN_NONE;
    if (kind == TURN_ANIMATOR) {
        end_animator_turn(game, thread, finished);
        return;
    }
    game->is_waiting.items[thread->origin] = !finished;
    if (kind == TURN_RESUMED)
        state->kit16.waiting.items[state->frame.cursor - 1] =
            finished ? (Thread){ .origin = NOBODY } : *thread;
    else if (!finished)
        ARRAY_PUSH(&state->kit16.waiting, *thread);
    if (kind == TURN_FRESH && thread->origin < game->index.object_count)
        object_state(game, thread->origin)->events = 0;
    if (kind == TURN_INITIAL)
        finish_reset(game);
}

/* The phases. Each returns whether it has more to do. */

static bool load_world(Game *game)
{
    if (game->state.frame.cursor++ == 0) {
        reset_world(game);
        return true;
    }
    /* The first frame's keys were not yet down, so a MODE cannot have forgotten them. */
    memset(game->state.player.forgotten_keys, 0, sizeof game->state.player.forgotten_keys);
    return false;
}

static bool pass_ticks(Game *game)
{
    controls_release(game);
    clock_advance(game, game->world->ticks_per_frame);
    for (int tick = 0; tick < game->world->ticks_per_frame; tick++)
        sensors_tick(game);
    if (game->state.reset_due)
        reset_world(game);
    return false;
}

static bool read_mouse(Game *game)
{
    instruments_refresh(game, NOBODY);
    hint_aim(game, &game->state.frame.input);
    game->state.frame.actions = (int64_t)controls_read_mouse(game);
    return false;
}

static bool read_keys(Game *game)
{
    game->state.frame.actions = (int64_t)controls_read_keys(game);
    return false;
}

static bool do_action(Game *game)
{
    Frame *frame = &game->state.frame;
    if (!frame->actions || (frame->phase == PHASE_MOUSE_ACTIONS && frame->input.buttons == BUTTONS_NONE))
        return false;
    Action action = (Action)__builtin_ctzll((uint64_t)frame->actions);
    frame->actions &= frame->actions - 1;
    controls_act(game, action);
    return true;
}

static bool show_picture(Game *game)
{
    controls_report_key(game);
    player_settle(game);
    walk_cycle_advance(game);
    view_update(game);
    variables_load(game);
    return false;
}

static void drop_finished(State *state)
{
    int kept = 0;
    ARRAY_EACH (const Thread, thread, &state->kit16.waiting)
        if (thread->origin != NOBODY)
            state->kit16.waiting.items[kept++] = *thread;
    state->kit16.waiting.count = kept;
}

/* The timer comes after, so a script that has waited sees the last frame's TIMER?. */
static bool resume_waiting(Game *game)
{
    State *state = &game->state;
    if (state->frame.cursor < state->kit16.waiting.count) {
        Thread thread = state->kit16.waiting.items[state->frame.cursor++];
        if (thread.origin != NOBODY)
            give_turn(game, TURN_RESUMED, thread);
        return true;
    }
    drop_finished(state);
    state->timer_due = state->timer_count >= game->world->timer;
    if (state->timer_due)
        state->timer_count = 0;
    return false;
}

static bool start_condition(Game *game, int script)
{
    if (!game->is_waiting.items[script])
        give_turn(game, TURN_FRESH, thread_new(script));
    return true;
}

static bool run_object(Game *game)
{
    Frame *frame = &game->state.frame;
    const Numbers *objects = &area_index_at(game, frame->area_index)->objects;
    for (int i = frame->cursor; i < objects->count; i++)
        if (object_state(game, objects->items[i])->events) {
            frame->cursor = i + 1;
            return start_condition(game, objects->items[i]);
        }
    return false;
}

static bool run_area_condition(Game *game)
{
    Frame *frame = &game->state.frame;
    const AreaIndex *area_index = area_index_at(game, frame->area_index);
    return frame->cursor < area_index->area->conditions.count &&
           start_condition(game, area_index->first_condition + frame->cursor++);
}

static bool run_general_condition(Game *game)
{
    Frame *frame = &game->state.frame;
    if (frame->cursor + 1 == game->world->initial_condition)
        frame->cursor++;
    return frame->cursor < game->world->conditions.count &&
           start_condition(game, game->index.first_general + frame->cursor++);
}

static bool run_animator(Game *game)
{
    Frame *frame = &game->state.frame;
    const AreaIndex *area_index = area_index_at(game, frame->area_index);
    if (frame->cursor >= area_index->animators.count)
        return false;
    const AnimatorState *animator = animator_state(game, area_index->animators.items[frame->cursor++]);
    if (animator->started)
        give_turn(game, TURN_ANIMATOR, animator->thread);
    return true;
}

static bool (*const phases[PHASE_COUNT])(Game *) = {
    [PHASE_LOADING] = load_world,
    [PHASE_TICKS] = pass_ticks,
    [PHASE_MOUSE] = read_mouse,
    [PHASE_MOUSE_ACTIONS] = do_action,
    [PHASE_KEYS] = read_keys,
    [PHASE_KEY_ACTIONS] = do_action,
    [PHASE_PICTURE] = show_picture,
    [PHASE_WAITING] = resume_waiting,
    [PHASE_OBJECTS] = run_object,
    [PHASE_AREA_CONDITIONS] = run_area_condition,
    [PHASE_GENERAL_CONDITIONS] = run_general_condition,
    [PHASE_ANIMATORS] = run_animator,
};

static void ask_for_filing(Game *game)
{
    uint64_t pressed = game->filing_deaf_ticks > 0 ? 0 : game->filing & ~game->filing_before;
    game->filing_deaf_ticks = max32(0, game->filing_deaf_ticks - game->world->ticks_per_frame);
    game->filing_before = game->filing;
    game->filing = 0;
    game->result.wants_save = pressed & action_bit(ACTION_SAVE_POSITION);
    game->result.wants_load = pressed & action_bit(ACTION_LOAD_POSITION);
}

static void finish_frame(Game *game)
{
    variables_store(game);
    ask_for_filing(game);
    /* A REDRAW has already taken this frame's time. */
    game->result.ticks = game->state.frame.redrawn ? 0 : game->world->ticks_per_frame;
    game->state.frame = (Frame){ .phase = PHASE_TICKS };
}

/* A list is chosen as its phase begins, and is finished even if a GOTO leaves its area. */
static void next_phase(Game *game)
{
    Frame *frame = &game->state.frame;
    frame->phase++;
    frame->cursor = 0;
    frame->area_index = game->state.player.stance.area_index;
    if (frame->phase == PHASE_COUNT)
        finish_frame(game);
}

void kit16_play(Game *game, const GameInput *input)
{
    Frame *frame = &game->state.frame;
    const Talk *talk = &game->state.talk;
    if (talk->open)
        talk_play(game, input);
    if (!frame->begun)
        frame_take_input(frame, input);
    while (frame->begun && game->result.status == FRAME_FINISHED && !talk->open) {
        if (frame->turn != TURN_NONE) {
            TurnEnd end = interpret(game);
            if (end != TURN_GOES_ON)
                end_turn(game, end == TURN_FINISHES);
        } else if (!phases[frame->phase](game)) {
            next_phase(game);
        }
    }
    if (talk->open) {
        game->result = (FrameResult){ FRAME_FINISHED, .ticks = game->world->ticks_per_frame };
        ask_for_filing(game);
    }
}
