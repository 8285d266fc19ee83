/* What input means in every edition. */
#include "steering.h"

#include "../play/game_state.h"

static const struct {
    Axis axis;
    int sign;
} turns[ACTION_TILT_RIGHT + 1] = {
    [ACTION_TURN_LEFT] = { AXIS_Y, -1 }, [ACTION_TURN_RIGHT] = { AXIS_Y, 1 },
    [ACTION_LOOK_UP] = { AXIS_X, -1 },   [ACTION_LOOK_DOWN] = { AXIS_X, 1 },
    [ACTION_TILT_LEFT] = { AXIS_Z, 1 },  [ACTION_TILT_RIGHT] = { AXIS_Z, -1 },
};

void frame_take_input(Frame *frame, const GameInput *input)
{
    frame->begun = true;
    frame->input = *input;
    frame->input.key_count = clamp32(input->key_count, 0, MOST_HELD_KEYS);
    frame->input.actions &= action_bit(ACTION_COUNT) - 1;
}

uint64_t clicked_actions(const World *world, const GameInput *input)
{
    Rect inside = { world->view.left, world->view.top, world->view.width - 1, world->view.height - 1 };
    if (rect_contains(inside, input->pointer_x, input->pointer_y))
        return action_bit(input->buttons & BUTTONS_LEFT ? ACTION_FIRE : ACTION_ACTIVATE);
    uint64_t actions = 0;
    ARRAY_EACH (const Control, control, &world->controls)
        if (rect_contains(control->rect, input->pointer_x, input->pointer_y) &&
            (control->button == BUTTONS_NONE || control->button == input->buttons))
            actions |= action_bit(control->action);
    return actions;
}

bool within_activate_range(const Game *game, int object)
{
    int32_t distance = vec3_distance(game->state.player.stance.eye, box_centre(object_box_now(game, object)));
    return distance <= game->world->activate_range * current_area(game)->scale;
}

bool can_activate(const Game *game, int object)
{
    const World *world = game->world;
    Vec3 size = object_design(game, object)->size;
    if (world->largest_activated && max32(size.x, max32(size.y, size.z)) > world->largest_activated)
        return false;
    return within_activate_range(game, object);
}

/* The mouse stops at straight up and straight down, unless the keys have already gone past. */
void stance_look(Stance *stance, int32_t pitch, int32_t yaw)
{
    Vec3 *rot = &stance->rot;
    int32_t tipped = swing_between(0, rot->x);
    tipped = clamp32((int64_t)tipped + pitch, min32(tipped, -QUARTER_TURN), max32(tipped, QUARTER_TURN));
    rot->x = floor_mod(tipped, FULL_TURN);
    rot->y = floor_mod((int64_t)rot->y + yaw, FULL_TURN);
}

void stance_turn(Stance *stance, Action action, int32_t amount)
{
    Vec3 *rot = &stance->rot;
    if (action == ACTION_FACE_FORWARD) {
        rot->x = rot->z = 0;
    } else if (action == ACTION_U_TURN) {
        rot->y = (rot->y + HALF_TURN) % FULL_TURN;
    } else {
        int32_t *angle = &rot->axis[turns[action].axis];
        *angle = floor_mod(*angle + turns[action].sign * amount, FULL_TURN);
    }
}
