#include "input_collector.h"

#include "../play/rules.h"
#include "vrstudio/game/compose.h"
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

InputCollector collector_new(const World *world)
{
    return (InputCollector){ .world = world, .pointer_x = POINTER_START_X, .pointer_y = POINTER_START_Y };
}

void collector_free(InputCollector *collector)
{
    ARRAY_FREE(&collector->presses);
}

static bool is_modern(const InputCollector *collector)
{
    return collector->world->keys == PRESET_WASD;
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

static void place_pointer(InputCollector *collector, int32_t x, int32_t y)
{
    collector->pointer_x = clamp32(x, 0, SCREEN_WIDTH - 1);
    collector->pointer_y = clamp32(y, 0, SCREEN_HEIGHT - 1);
}

static void centre_pointer(InputCollector *collector)
{
    ScreenPoint centre = cross_hair_centre(collector->world->view);
    place_pointer(collector, centre.x, centre.y);
}

static void set_button(InputCollector *collector, Buttons button, bool down)
{
    collector->buttons = down ? collector->buttons | button : collector->buttons & ~button;
    if (down) {
        collector->tapped_buttons |= button;
        collector->tap_x = collector->pointer_x;
        collector->tap_y = collector->pointer_y;
    }
}

static void set_key(InputCollector *collector, Key physical, KitKey key, bool down)
{
    ARRAY_EACH (Press, press, &collector->presses)
        if (press->physical == physical)
            press->physical = KEY_NONE;
    ARRAY_EACH (Press, press, &collector->presses)
        if (down && press->key == key && (press->physical != KEY_NONE || !press->seen)) {
            press->physical = physical;
            return;
        }
    if (down && key != KIT_KEY_NONE)
        ARRAY_PUSH(&collector->presses, (Press){ .physical = physical, .key = key });
}

static void take_key(InputCollector *collector, const Event *event)
{
    bool down = event->type == EVENT_KEY_DOWN;
    if (event->repeat || (down && event->modifiers & KEY_ALT))
        return;
    if (event->key == KEY_INSERT || event->key == KEY_DELETE)
        set_button(collector, event->key == KEY_INSERT ? BUTTONS_LEFT : BUTTONS_RIGHT, down);
    set_key(collector, event->physical, session_kit_key(collector->world->keys, event), down);
}

void collector_hold(InputCollector *collector, KitKey key, bool down)
{
    set_key(collector, KEY_COUNT + key, key, down);
}

static void add_look(InputCollector *collector, int64_t yaw, int64_t pitch)
{
    collector->look_yaw = clamp32(collector->look_yaw + yaw, -MOST_LOOK, MOST_LOOK);
    collector->look_pitch = clamp32(collector->look_pitch + pitch, -MOST_LOOK, MOST_LOOK);
}

static void take_mouse(InputCollector *collector, const Event *event)
{
    if (collector->looking)
        add_look(collector, (int64_t)event->dx * LOOK_PER_COUNT, (int64_t)event->dy * LOOK_PER_COUNT);
    else
        place_pointer(collector, event->x * SCREEN_WIDTH / DISPLAY_WIDTH,
                      event->y * SCREEN_HEIGHT / DISPLAY_HEIGHT);
    if (event->type != EVENT_POINTER_MOVE && event->button != BUTTON_MIDDLE)
        set_button(collector, event->button == BUTTON_LEFT ? BUTTONS_LEFT : BUTTONS_RIGHT,
                   event->type == EVENT_BUTTON_DOWN);
}

static uint64_t held_pad_actions(const InputCollector *collector)
{
    uint64_t actions = 0;
    for (int i = 0; i < COUNT_OF(pad_actions); i++) {
        PadControl control = pad_actions[i].control;
        bool turns_freely = is_modern(collector) && (control == PAD_LOOK_X || control == PAD_LOOK_Y);
        if (!turns_freely && collector->pad[control] * pad_actions[i].sign > PAD_PUSHED)
            actions |= action_bit(pad_actions[i].action);
    }
    if (collector->talking)
        actions |= (collector->pad[PAD_UP] ? action_bit(ACTION_FORWARD) : 0) |
                   (collector->pad[PAD_DOWN] ? action_bit(ACTION_BACK) : 0);
    return actions;
}

/* Looking with the stick aims at the cross-hair, and so does a pointer that was left outside the view. */
static void take_pad(InputCollector *collector, const Event *event)
{
    uint64_t before = held_pad_actions(collector);
    collector->pad[event->pad] = event->value;
    collector->tapped_actions |= held_pad_actions(collector) & ~before;
    bool looks = event->pad == PAD_LOOK_X || event->pad == PAD_LOOK_Y;
    bool astray = !rect_contains(collector->world->view, collector->pointer_x, collector->pointer_y);
    if (abs(event->value) > PAD_PUSHED && (looks || astray))
        centre_pointer(collector);
}

void collector_event(InputCollector *collector, const Event *event)
{
    collector->hurrying =
        event->modifiers & (world_rules(collector->world)->hurry | (is_modern(collector) ? KEY_SHIFT : 0));
    if (event->type == EVENT_KEY_DOWN || event->type == EVENT_KEY_UP)
        take_key(collector, event);
    else if (event->type == EVENT_POINTER_MOVE || event->type == EVENT_BUTTON_DOWN ||
             event->type == EVENT_BUTTON_UP)
        take_mouse(collector, event);
    else if (event->type == EVENT_PAD)
        take_pad(collector, event);
}

void collector_release(InputCollector *collector)
{
    while (collector->presses.count > 0 && !collector->presses.items[collector->presses.count - 1].seen)
        collector->presses.count--;
    ARRAY_EACH (Press, press, &collector->presses)
        press->physical = KEY_NONE;
    *collector = (InputCollector){ .world = collector->world,
                                   .presses = collector->presses,
                                   .looking = collector->looking,
                                   .pointer_x = collector->pointer_x,
                                   .pointer_y = collector->pointer_y };
}

void collector_set_looking(InputCollector *collector, bool looking)
{
    collector->looking = looking;
    if (looking)
        centre_pointer(collector);
}

/* A key that is released and pressed again misses a frame, which is how the game can tell. */
static void take_presses(InputCollector *collector, GameInput *input)
{
    bool just_released[KIT_KEY_COUNT] = { 0 };
    for (int i = collector->presses.count - 1; i >= 0; i--) {
        Press press = collector->presses.items[i];
        if (press.seen && press.physical == KEY_NONE) {
            just_released[press.key] = true;
            ARRAY_REMOVE(&collector->presses, i);
        }
    }
    ARRAY_EACH (Press, press, &collector->presses) {
        if (just_released[press->key] || input->key_count == MOST_HELD_KEYS)
            break; /* later ones wait too, and so keep their order */
        press->seen = true;
        input->keys[input->key_count++] = press->key;
    }
}

/* Returns a frame's turn for a stick: gentle near the middle, for aiming. */
static int64_t stick_look(const InputCollector *collector, PadControl control)
{
    int64_t push = max32(0, abs(collector->pad[control]) - PAD_DEAD_ZONE);
    int64_t full = PAD_FULL - PAD_DEAD_ZONE;
    return sign_of(collector->pad[control]) * push * push * PAD_LOOK_PER_TICK *
           collector->world->ticks_per_frame / (full * full);
}

static void apply_pad(InputCollector *collector)
{
    const int32_t *pad = collector->pad;
    if (is_modern(collector))
        add_look(collector, stick_look(collector, PAD_LOOK_X), stick_look(collector, PAD_LOOK_Y));
    int32_t step = collector->looking || collector->talking
                       ? 0
                       : PAD_POINTER_PER_TICK * collector->world->ticks_per_frame;
    place_pointer(collector, collector->pointer_x + step * sign_of(pad[PAD_RIGHT] - pad[PAD_LEFT]),
                  collector->pointer_y + step * sign_of(pad[PAD_DOWN] - pad[PAD_UP]));
}

GameInput collector_take(InputCollector *collector, bool centred)
{
    apply_pad(collector);
    bool tapped = collector->tapped_buttons != BUTTONS_NONE;
    if (centred && !collector->buttons && !tapped)
        centre_pointer(collector);
    GameInput input = { .buttons = collector->buttons | collector->tapped_buttons,
                        .pointer_x = tapped ? collector->tap_x : collector->pointer_x,
                        .pointer_y = tapped ? collector->tap_y : collector->pointer_y,
                        .run = collector->hurrying || (is_modern(collector) && collector->pad[PAD_EAST]),
                        .look_yaw = collector->look_yaw,
                        .look_pitch = collector->look_pitch,
                        .actions = held_pad_actions(collector) | collector->tapped_actions };
    take_presses(collector, &input);
    collector->tapped_buttons = BUTTONS_NONE;
    collector->tapped_actions = 0;
    collector->look_yaw = collector->look_pitch = 0;
    return input;
}
