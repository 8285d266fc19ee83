/* The engine has its own copy of each system value. Scripts work on the variables between a load and a store,
 * so they see what they wrote, and the next frame sees it narrowed. */
#include "variables.h"

#include "../play/game_state.h"
#include "player.h"

enum { COARSEST_TURN = 5, MOST_TALL = 1 << 21 };

/* Those that are only numbers to the engine, and the bits that it keeps of each. */
static const uint8_t kept_bits[SYSTEM_VARIABLES] = {
    [V_MODE] = 8,
    [V_PREVIOUS_AREA] = 16,
    [V_EXCESS_FALL] = 16,
    [V_TIMES_SHOT] = 16,
    [V_FRAMES_CRUSHED] = 16,
    [V_LAST_SENSOR] = 16,
    [V_TIMES_SENSED] = 16,
    [V_KEY] = 8,
    [V_BUTTONS] = 8,
    [V_POINTER_X] = 16,
    [V_POINTER_Y] = 16,
    [V_FIRE_CONTROL] = 8,
};

int32_t rotation_from_degrees(int32_t degrees)
{
    return floor_mod(degrees, 360) / COARSEST_TURN * COARSEST_TURN * DEGREE;
}

void variables_load_stance(Game *game)
{
    const Player *player = &game->state.player;
    int32_t *variables = game->state.variables;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        variables[V_EYE + axis] = player->stance.eye.axis[axis];
        variables[V_ROT + axis] = player->stance.rot.axis[axis] / DEGREE;
    }
    variables[V_HEIGHT] = player->height;
}

void variables_load(Game *game)
{
    variables_load_stance(game);
    game->state.variables[V_AREA] = current_area(game)->id;
    for (int i = 0; i < SYSTEM_VARIABLES; i++)
        if (kept_bits[i])
            game->state.variables[i] = game->state.kit16.system[i];
}

/* Where the area's scale can lift the eye beyond 16 bits, narrowing would wrap it. */
static int32_t vertical(const Game *game, int variable)
{
    int32_t tallest = max32(game->world->tallest, game->world->height) * current_area(game)->scale;
    int32_t value = game->state.variables[variable];
    return tallest + AREA_SIZE + BODY_MARGIN > INT16_MAX ? clamp32(value, -MOST_TALL, MOST_TALL)
                                                         : (int16_t)value;
}

Vec3 variables_eye(const Game *game)
{
    const int32_t *eye = &game->state.variables[V_EYE];
    return vec3((int16_t)eye[AXIS_X], vertical(game, V_EYE + AXIS_Y), (int16_t)eye[AXIS_Z]);
}

int32_t variables_height(const Game *game)
{
    return vertical(game, V_HEIGHT);
}

/* An angle that was left alone keeps the fraction that mouse-look gave it. */
static void store_stance(State *state, Vec3 eye)
{
    Stance *stance = &state->player.stance, before = *stance;
    stance->eye = eye;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (state->variables[V_ROT + axis] != stance->rot.axis[axis] / DEGREE)
            stance->rot.axis[axis] = rotation_from_degrees((int16_t)state->variables[V_ROT + axis]);
    state->snapshot.moved |= !vec3_equal(before.eye, stance->eye) || !vec3_equal(before.rot, stance->rot);
}

void variables_store(Game *game)
{
    State *state = &game->state;
    store_stance(state, variables_eye(game));
    player_set_height(game, variables_height(game));
    for (int i = 0; i < SYSTEM_VARIABLES; i++)
        if (kept_bits[i])
            state->kit16.system[i] =
                kept_bits[i] == 8 ? (uint8_t)state->variables[i] : (int16_t)state->variables[i];
}

void system_add(Game *game, SystemVariable variable, int32_t amount)
{
    game->state.kit16.system[variable] = (int16_t)(game->state.kit16.system[variable] + amount);
}

void clock_advance(Game *game, int32_t ticks)
{
    State *state = &game->state;
    state->variables[CLOCK_VARIABLE] = (int32_t)((int64_t)state->variables[CLOCK_VARIABLE] + ticks);
    state->timer_count = clamp32((int64_t)state->timer_count + ticks, 0, INT32_MAX);
}
