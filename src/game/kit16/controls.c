/* What the mouse and the keys ask for in a frame, and what each action does. */
#include "controls.h"

#include "../cameras/chase.h"
#include "../input/steering.h"
#include "../play/game_state.h"
#include "frame.h"
#include "kit16.h"
#include "player.h"
#include "view.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum {
    TURN = 5 * DEGREE,
    BIG_TURN = 30 * DEGREE,
    BIG_STEP = 5, /* times the usual, with the right button */
    RUNNING_STEP = 2,
};

/* These act once for each press of a key. */
static uint64_t single_actions(void)
{
    return action_bit(ACTION_U_TURN) | action_bit(ACTION_CHANGE_MODE) | action_bit(ACTION_SELECT_MODE) |
           action_bit(ACTION_CROSS_HAIR) | action_bit(ACTION_SWITCH_VIEW);
}

void controls_release(Game *game)
{
    Player *player = &game->state.player;
    const GameInput *input = &game->state.frame.input;
    uint8_t still_forgotten[KIT_KEY_COUNT] = { 0 };
    for (int i = 0; i < input->key_count; i++)
        still_forgotten[input->keys[i]] = player->forgotten_keys[input->keys[i]];
    memcpy(player->forgotten_keys, still_forgotten, sizeof still_forgotten);
    player->spent_actions &= (int64_t)input->actions;
    player->trigger_held &= input->buttons != BUTTONS_NONE;
    player->activation_frames = max32(player->activation_frames - 1, 0);
}

void controls_forget_keys(Game *game)
{
    const GameInput *input = &game->state.frame.input;
    for (int i = 0; i < input->key_count; i++)
        game->state.player.forgotten_keys[input->keys[i]] = true;
}

uint64_t controls_read_mouse(Game *game)
{
    const GameInput *input = &game->state.frame.input;
    stance_look(&game->state.player.stance, input->look_pitch, input->look_yaw);
    game->state.snapshot.rebuild_due |= input->look_pitch || input->look_yaw;
    if (input->buttons == BUTTONS_NONE)
        return 0;
    game->state.kit16.system[V_BUTTONS] = (int32_t)input->buttons;
    game->state.kit16.system[V_POINTER_X] = (int16_t)input->pointer_x;
    game->state.kit16.system[V_POINTER_Y] = (int16_t)input->pointer_y;
    uint64_t actions = clicked_actions(game->world, input);
    if (actions & single_actions())
        controls_forget_keys(game);
    return actions;
}

uint64_t controls_read_keys(Game *game)
{
    Player *player = &game->state.player;
    const GameInput *input = &game->state.frame.input;
    uint64_t actions = input->actions & ~(uint64_t)player->spent_actions;
    player->spent_actions = (int64_t)(input->actions & single_actions());
    for (int i = 0; i < input->key_count; i++) {
        KitKey key = input->keys[i];
        if (player->forgotten_keys[key])
            continue;
        actions |= game->key_actions[key];
        player->forgotten_keys[key] = (game->key_actions[key] & single_actions()) != 0;
    }
    return actions;
}

void controls_report_key(Game *game)
{
    const GameInput *input = &game->state.frame.input;
    for (int i = 0; i < input->key_count; i++)
        if (!game->state.player.forgotten_keys[input->keys[i]])
            game->state.kit16.system[V_KEY] = input->keys[i];
}

static void step(Game *game, Action action)
{
    const GameInput *input = &game->state.frame.input;
    int32_t times = input->buttons & BUTTONS_RIGHT ? BIG_STEP : input->run ? RUNNING_STEP : 1;
    player_step(game, action, world_step(game->world, current_area(game)) * times);
}

static void turn(Game *game, Action action)
{
    stance_turn(&game->state.player.stance, action,
                game->state.frame.input.buttons & BUTTONS_RIGHT ? BIG_TURN : TURN);
    game->state.snapshot.rebuild_due = true;
}

static void command(Game *game, Action action)
{
    State *state = &game->state;
    switch (action) {
    case ACTION_CHANGE_MODE:
        state->player.chosen_mode = (state->player.chosen_mode + 1) % MODE_COUNT;
        break;
    case ACTION_SELECT_MODE:
        player_select_mode(game);
        state->kit16.system[V_MODE] = (int32_t)state->player.mode;
        break;
    case ACTION_RESET:
        reset_world(game);
        break;
    case ACTION_FIRE:
        view_fire(game, state->frame.phase == PHASE_MOUSE_ACTIONS);
        break;
    case ACTION_ACTIVATE:
        view_activate(game);
        break;
    case ACTION_CROSS_HAIR:
        state->player.cross_hair = !state->player.cross_hair;
        state->snapshot.repaint_due = true;
        break;
    case ACTION_SWITCH_VIEW:
        chase_switch(game);
        break;
    case ACTION_SAVE_POSITION:
    case ACTION_LOAD_POSITION:
        game->filing |= action_bit(action);
        break;
    default:
        break;
    }
}

void controls_act(Game *game, Action action)
{
    if (action <= ACTION_FALL)
        step(game, action);
    else if (action <= ACTION_U_TURN)
        turn(game, action);
    else
        command(game, action);
}
