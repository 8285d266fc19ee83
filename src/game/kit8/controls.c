/* In the sight mode the keys that would move the player move the cross-hair instead. */
#include "controls.h"

#include "../display/snapshot.h"
#include "../input/keys.h"
#include "../input/steering.h"
#include "kit8.h"
#include "player.h"
#include "vrstudio/fcl/kit8.h"
#include "vrstudio/world/kit8.h"

enum { HURRY = 2, SIGHT_PIXELS_PER_TICK = 1 };

static const struct {
    int across, down;
} sight_steps[ACTION_LOOK_DOWN + 1] = {
    [ACTION_FORWARD] = { 0, -1 }, [ACTION_BACK] = { 0, 1 },       [ACTION_RIGHT] = { 1, 0 },
    [ACTION_LEFT] = { -1, 0 },    [ACTION_TURN_LEFT] = { -1, 0 }, [ACTION_TURN_RIGHT] = { 1, 0 },
    [ACTION_LOOK_UP] = { 0, -1 }, [ACTION_LOOK_DOWN] = { 0, 1 },
};

/* These act once for each press. */
static uint64_t single_actions(void)
{
    return action_bit(ACTION_U_TURN) | action_bit(ACTION_CROSS_HAIR) | action_bit(ACTION_FIRE) |
           action_bit(ACTION_ACTIVATE) | action_bit(ACTION_SAVE_POSITION) | action_bit(ACTION_LOAD_POSITION);
}

ScreenPoint kit8_sight(const Game *game)
{
    Rect view = game->world->view;
    ScreenPoint centre = cross_hair_centre(view);
    const int32_t *sight = game->state.kit8.sight;
    return (ScreenPoint){ clamp32(centre.x + sight[0], view.left, view.left + view.width - 1),
                          clamp32(centre.y + sight[1], view.top, view.top + view.height - 1) };
}

static void move_sight(Game *game, Action action, int32_t speed)
{
    int32_t *sight = game->state.kit8.sight;
    int32_t pixels = speed * SIGHT_PIXELS_PER_TICK * game->world->ticks_per_frame;
    sight[0] += sight_steps[action].across * pixels;
    sight[1] += sight_steps[action].down * pixels;
    ScreenPoint kept = kit8_sight(game), centre = cross_hair_centre(game->world->view);
    sight[0] = kept.x - centre.x;
    sight[1] = kept.y - centre.y;
}

static void fire(Game *game, ScreenPoint aim)
{
    State *state = &game->state;
    int32_t *shots = &state->variables[V8_SHOTS];
    if (*shots <= 0)
        return;
    *shots -= *shots != UNLIMITED_SHOTS;
    state->player.shot_pictures = 1;
    state->player.shot_at = aim;
    state->snapshot.pending_sound = SOUND8_FIRE;
    state->kit8.deeds[DEED_SHOT] = object_number(game, snapshot_pick(game, aim));
}

static void activate(Game *game, ScreenPoint aim)
{
    int object = snapshot_pick(game, aim);
    if (object != NOBODY && within_activate_range(game, object))
        game->state.kit8.deeds[DEED_ACTIVATED] = object_number(game, object);
}

static void act(Game *game, Action action, ScreenPoint aim)
{
    Kit8State *state = &game->state.kit8;
    int32_t speed = game->state.frame.input.run ? HURRY : 1;
    if (state->sighting && action <= ACTION_LOOK_DOWN) {
        move_sight(game, action, speed);
    } else if (action <= ACTION_FALL) {
        kit8_step(game, action, speed);
    } else if (action <= ACTION_U_TURN) {
        stance_turn(&game->state.player.stance, action, speed * game->world->turn_speed * KIT8_TURN * DEGREE);
    } else if (action == ACTION_FIRE || action == ACTION_ACTIVATE) {
        snapshot_take(game); /* so that the aim is from where the player has just gone */
        (action == ACTION_FIRE ? fire : activate)(game, aim);
    } else if (action == ACTION_CROSS_HAIR) {
        state->sighting = !state->sighting;
        state->sight[0] = state->sight[1] = 0;
    }
}

void kit8_obey(Game *game)
{
    const GameInput *input = &game->state.frame.input;
    stance_look(&game->state.player.stance, input->look_pitch, input->look_yaw);
    uint64_t clicked = input->buttons == BUTTONS_NONE ? 0 : clicked_actions(game->world, input);
    uint64_t held = keys_held_actions(game) | clicked;
    uint64_t actions = held & ~((uint64_t)game->state.kit8.held & single_actions());
    game->state.kit8.held = (int64_t)held;
    game->filing = actions;

    ScreenPoint pointer = { input->pointer_x, input->pointer_y };
    bool points = clicked && rect_contains(game->world->view, pointer.x, pointer.y);
    for (Action action = ACTION_FORWARD; action < ACTION_COUNT; action++)
        if (actions & action_bit(action))
            act(game, action, points ? pointer : kit8_sight(game));
}
