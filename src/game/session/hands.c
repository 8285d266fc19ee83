#include "hands.h"

#include "../rules.h"
#include "vrstudio/game/screen.h"
#include "vrstudio/game/session.h"

enum {
    LOOK_PER_COUNT = DEGREE / 8, /* of the mouse */
    MOST_LOOK = HALF_TURN,       /* in one frame */
    PAD_LOOK_PER_TICK = 3 * DEGREE,
    PAD_POINTER_PER_TICK = 2,
    PAD_DEAD_ZONE = PAD_FULL / 5,
    PAD_PUSHED = PAD_FULL * 2 / 5,
};

static const KitKey named_keys[KEY_COUNT] = {
    [KEY_BACKSPACE] = KIT_KEY_BACKSPACE, [KEY_TAB] = KIT_KEY_TAB,     [KEY_ENTER] = KIT_KEY_RETURN,
    [KEY_LEFT] = KIT_KEY_LEFT,           [KEY_RIGHT] = KIT_KEY_RIGHT, [KEY_UP] = KIT_KEY_UP,
    [KEY_DOWN] = KIT_KEY_DOWN,
};

static const struct {
    PadControl control;
    int sign;
    Action action;
} pad_actions[] = {
    { PAD_MOVE_Y, -1, ACTION_FORWARD },       { PAD_MOVE_Y, 1, ACTION_BACK },
    { PAD_MOVE_X, -1, ACTION_LEFT },          { PAD_MOVE_X, 1, ACTION_RIGHT },
    { PAD_LOOK_X, -1, ACTION_TURN_LEFT },     { PAD_LOOK_X, 1, ACTION_TURN_RIGHT },
    { PAD_LOOK_Y, -1, ACTION_LOOK_UP },       { PAD_LOOK_Y, 1, ACTION_LOOK_DOWN },
    { PAD_RIGHT_TRIGGER, 1, ACTION_FIRE },    { PAD_WEST, 1, ACTION_FIRE },
    { PAD_LEFT_TRIGGER, 1, ACTION_ACTIVATE }, { PAD_SOUTH, 1, ACTION_ACTIVATE },
    { PAD_RIGHT_SHOULDER, 1, ACTION_RISE },   { PAD_LEFT_SHOULDER, 1, ACTION_FALL },
    { PAD_NORTH, 1, ACTION_FACE_FORWARD },
};

Hands hands_new(const World *world)
{
    return (Hands){ .world = world, .pointer_x = POINTER_START_X, .pointer_y = POINTER_START_Y };
}

void hands_free(Hands *hands)
{
    ARRAY_FREE(&hands->presses);
}

static bool is_modern(const Hands *hands)
{
    return hands->world->keys == PRESET_WASD;
}

/* WASD is a shape on the keyboard, whereas the classic keys are letters. */
KitKey session_kit_key(Preset preset, const Event *event)
{
    Key key = preset == PRESET_WASD ? event->physical : event->key;
    if (key >= KEY_F1 && key <= KEY_F10)
        return (KitKey)(KIT_KEY_F1 + key - KEY_F1);
    if (key >= ' ' && key <= '~')
        return kit_key_names[key] ? (KitKey)key : KIT_KEY_NONE;
    return key > 0 && key < KEY_COUNT ? named_keys[key] : KIT_KEY_NONE;
}

static void place_pointer(Hands *hands, int32_t x, int32_t y)
{
    hands->pointer_x = clamp32(x, 0, SCREEN_WIDTH - 1);
    hands->pointer_y = clamp32(y, 0, SCREEN_HEIGHT - 1);
}

static void centre_pointer(Hands *hands)
{
    ScreenPoint centre = cross_hair_centre(hands->world->view);
    place_pointer(hands, centre.x, centre.y);
}

static void set_button(Hands *hands, Buttons button, bool down)
{
    hands->buttons = down ? hands->buttons | button : hands->buttons & ~button;
    hands->tapped_buttons |= down ? button : BUTTONS_NONE;
}

static void set_key(Hands *hands, Key physical, KitKey key, bool down)
{
    ARRAY_EACH (Press, press, &hands->presses)
        if (press->physical == physical)
            press->physical = KEY_NONE;
    ARRAY_EACH (Press, press, &hands->presses)
        if (down && press->key == key && (press->physical != KEY_NONE || !press->seen)) {
            press->physical = physical;
            return;
        }
    if (down && key != KIT_KEY_NONE)
        ARRAY_PUSH(&hands->presses, (Press){ .physical = physical, .key = key });
}

static void take_key(Hands *hands, const Event *event)
{
    bool down = event->type == EVENT_KEY_DOWN;
    if (event->repeat || (down && event->modifiers & KEY_ALT))
        return;
    if (event->key == KEY_INSERT || event->key == KEY_DELETE)
        set_button(hands, event->key == KEY_INSERT ? BUTTONS_LEFT : BUTTONS_RIGHT, down);
    set_key(hands, event->physical, session_kit_key(hands->world->keys, event), down);
}

void hands_hold(Hands *hands, KitKey key, bool down)
{
    set_key(hands, KEY_COUNT + key, key, down);
}

static void add_look(Hands *hands, int64_t yaw, int64_t pitch)
{
    hands->look_yaw = clamp32(hands->look_yaw + yaw, -MOST_LOOK, MOST_LOOK);
    hands->look_pitch = clamp32(hands->look_pitch + pitch, -MOST_LOOK, MOST_LOOK);
}

static void take_mouse(Hands *hands, const Event *event)
{
    if (hands->looking)
        add_look(hands, (int64_t)event->dx * LOOK_PER_COUNT, (int64_t)event->dy * LOOK_PER_COUNT);
    else
        place_pointer(hands, event->x * SCREEN_WIDTH / DISPLAY_WIDTH,
                      event->y * SCREEN_HEIGHT / DISPLAY_HEIGHT);
    if (event->type != EVENT_POINTER_MOVE && event->button != BUTTON_MIDDLE)
        set_button(hands, event->button == BUTTON_LEFT ? BUTTONS_LEFT : BUTTONS_RIGHT,
                   event->type == EVENT_BUTTON_DOWN);
}

static uint64_t held_pad_actions(const Hands *hands)
{
    uint64_t actions = 0;
    for (int i = 0; i < COUNT_OF(pad_actions); i++) {
        PadControl control = pad_actions[i].control;
        bool turns_freely = is_modern(hands) && (control == PAD_LOOK_X || control == PAD_LOOK_Y);
        if (!turns_freely && hands->pad[control] * pad_actions[i].sign > PAD_PUSHED)
            actions |= action_bit(pad_actions[i].action);
    }
    return actions;
}

/* Looking with the stick aims at the cross-hair, and so does a pointer that was left outside the view. */
static void take_pad(Hands *hands, const Event *event)
{
    uint64_t before = held_pad_actions(hands);
    hands->pad[event->pad] = event->value;
    hands->tapped_actions |= held_pad_actions(hands) & ~before;
    bool looks = event->pad == PAD_LOOK_X || event->pad == PAD_LOOK_Y;
    bool astray = !rect_contains(hands->world->view, hands->pointer_x, hands->pointer_y);
    if (abs(event->value) > PAD_PUSHED && (looks || astray))
        centre_pointer(hands);
}

void hands_event(Hands *hands, const Event *event)
{
    hands->hurrying =
        event->modifiers & (world_rules(hands->world)->hurry | (is_modern(hands) ? KEY_SHIFT : 0));
    if (event->type == EVENT_KEY_DOWN || event->type == EVENT_KEY_UP)
        take_key(hands, event);
    else if (event->type == EVENT_POINTER_MOVE || event->type == EVENT_BUTTON_DOWN ||
             event->type == EVENT_BUTTON_UP)
        take_mouse(hands, event);
    else if (event->type == EVENT_PAD)
        take_pad(hands, event);
}

void hands_release(Hands *hands)
{
    while (hands->presses.count > 0 && !hands->presses.items[hands->presses.count - 1].seen)
        hands->presses.count--;
    ARRAY_EACH (Press, press, &hands->presses)
        press->physical = KEY_NONE;
    *hands = (Hands){ .world = hands->world,
                      .presses = hands->presses,
                      .looking = hands->looking,
                      .pointer_x = hands->pointer_x,
                      .pointer_y = hands->pointer_y };
}

void hands_set_looking(Hands *hands, bool looking)
{
    hands->looking = looking;
    if (looking)
        centre_pointer(hands);
}

/* A key that is released and pressed again misses a frame, which is how the game can tell. */
static void take_presses(Hands *hands, GameInput *input)
{
    bool just_released[KIT_KEY_COUNT] = { 0 };
    for (int i = hands->presses.count - 1; i >= 0; i--) {
        Press press = hands->presses.items[i];
        if (press.seen && press.physical == KEY_NONE) {
            just_released[press.key] = true;
            ARRAY_REMOVE(&hands->presses, i);
        }
    }
    ARRAY_EACH (Press, press, &hands->presses) {
        if (just_released[press->key] || input->key_count == MOST_HELD_KEYS)
            break; /* later ones wait too, and so keep their order */
        press->seen = true;
        input->keys[input->key_count++] = press->key;
    }
}

/* Returns a frame's turn for a stick: gentle near the middle, for aiming. */
static int64_t stick_look(const Hands *hands, PadControl control)
{
    int64_t push = max32(0, abs(hands->pad[control]) - PAD_DEAD_ZONE);
    int64_t full = PAD_FULL - PAD_DEAD_ZONE;
    return sign_of(hands->pad[control]) * push * push * PAD_LOOK_PER_TICK * hands->world->ticks_per_frame /
           (full * full);
}

static void apply_pad(Hands *hands)
{
    const int32_t *pad = hands->pad;
    if (is_modern(hands))
        add_look(hands, stick_look(hands, PAD_LOOK_X), stick_look(hands, PAD_LOOK_Y));
    int32_t step = hands->looking ? 0 : PAD_POINTER_PER_TICK * hands->world->ticks_per_frame;
    place_pointer(hands, hands->pointer_x + step * sign_of(pad[PAD_RIGHT] - pad[PAD_LEFT]),
                  hands->pointer_y + step * sign_of(pad[PAD_DOWN] - pad[PAD_UP]));
}

GameInput hands_take(Hands *hands, bool touch)
{
    apply_pad(hands);
    if (touch && !hands->buttons && !hands->tapped_buttons)
        centre_pointer(hands);
    GameInput input = { .buttons = hands->buttons | hands->tapped_buttons,
                        .pointer_x = hands->pointer_x,
                        .pointer_y = hands->pointer_y,
                        .run = hands->hurrying || (is_modern(hands) && hands->pad[PAD_EAST]),
                        .look_yaw = hands->look_yaw,
                        .look_pitch = hands->look_pitch,
                        .actions = held_pad_actions(hands) | hands->tapped_actions };
    take_presses(hands, &input);
    hands->tapped_buttons = BUTTONS_NONE;
    hands->tapped_actions = 0;
    hands->look_yaw = hands->look_pitch = 0;
    return input;
}
