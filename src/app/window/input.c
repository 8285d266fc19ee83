#include "input.h"

#include "vrstudio/base/text.h"

#include <SDL_platform.h>

static const Key named_keys[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_BACKSPACE] = KEY_BACKSPACE,
    [SDL_SCANCODE_TAB] = KEY_TAB,
    [SDL_SCANCODE_RETURN] = KEY_ENTER,
    [SDL_SCANCODE_KP_ENTER] = KEY_ENTER,
    [SDL_SCANCODE_ESCAPE] = KEY_ESC,
    [SDL_SCANCODE_SPACE] = KEY_SPACE,
    [SDL_SCANCODE_DELETE] = KEY_DELETE,
    [SDL_SCANCODE_INSERT] = KEY_INSERT,
    [SDL_SCANCODE_HOME] = KEY_HOME,
    [SDL_SCANCODE_END] = KEY_END,
    [SDL_SCANCODE_PAGEUP] = KEY_PAGE_UP,
    [SDL_SCANCODE_PAGEDOWN] = KEY_PAGE_DOWN,
    [SDL_SCANCODE_LEFT] = KEY_LEFT,
    [SDL_SCANCODE_RIGHT] = KEY_RIGHT,
    [SDL_SCANCODE_UP] = KEY_UP,
    [SDL_SCANCODE_DOWN] = KEY_DOWN,
    [SDL_SCANCODE_LSHIFT] = KEY_MODIFIER,
    [SDL_SCANCODE_RSHIFT] = KEY_MODIFIER,
    [SDL_SCANCODE_LCTRL] = KEY_MODIFIER,
    [SDL_SCANCODE_RCTRL] = KEY_MODIFIER,
    [SDL_SCANCODE_LALT] = KEY_MODIFIER,
};

/* Runs of scancodes, and what a US keyboard has on them. */
static const struct {
    SDL_Scancode first;
    const char *keys;
} key_runs[] = {
    { SDL_SCANCODE_A, "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890" },
    { SDL_SCANCODE_MINUS, "-=[]\\\\;'`,./" },
    { SDL_SCANCODE_KP_DIVIDE, "/*-+\r1234567890." },
};

/* What the keypad's 1 to 9, 0 and point are with NumLock off. */
static const SDL_Scancode keypad_moves[] = {
    SDL_SCANCODE_END,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_LEFT,
    SDL_SCANCODE_CLEAR,  SDL_SCANCODE_RIGHT,  SDL_SCANCODE_HOME,     SDL_SCANCODE_UP,
    SDL_SCANCODE_PAGEUP, SDL_SCANCODE_INSERT, SDL_SCANCODE_DELETE,
};

/* The named keys that SDL knows by a character. */
static const SDL_Scancode control_keys[SDLK_DELETE + 1] = {
    [SDLK_BACKSPACE] = SDL_SCANCODE_BACKSPACE, [SDLK_TAB] = SDL_SCANCODE_TAB,
    [SDLK_RETURN] = SDL_SCANCODE_RETURN,       [SDLK_ESCAPE] = SDL_SCANCODE_ESCAPE,
    [SDLK_DELETE] = SDL_SCANCODE_DELETE,
};

static const SDL_GameControllerAxis pad_axes[] = {
    [PAD_MOVE_X] = SDL_CONTROLLER_AXIS_LEFTX,
    [PAD_MOVE_Y] = SDL_CONTROLLER_AXIS_LEFTY,
    [PAD_LOOK_X] = SDL_CONTROLLER_AXIS_RIGHTX,
    [PAD_LOOK_Y] = SDL_CONTROLLER_AXIS_RIGHTY,
    [PAD_LEFT_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
    [PAD_RIGHT_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
};

static const SDL_GameControllerButton pad_buttons[PAD_CONTROL_COUNT] = {
    [PAD_SOUTH] = SDL_CONTROLLER_BUTTON_A,
    [PAD_EAST] = SDL_CONTROLLER_BUTTON_B,
    [PAD_WEST] = SDL_CONTROLLER_BUTTON_X,
    [PAD_NORTH] = SDL_CONTROLLER_BUTTON_Y,
    [PAD_LEFT_SHOULDER] = SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
    [PAD_RIGHT_SHOULDER] = SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
    [PAD_BACK] = SDL_CONTROLLER_BUTTON_BACK,
    [PAD_START] = SDL_CONTROLLER_BUTTON_START,
    [PAD_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
    [PAD_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    [PAD_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    [PAD_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
};

static Key physical_key(SDL_Scancode code)
{
    if (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F12)
        return KEY_F1 + (Key)(code - SDL_SCANCODE_F1);
    for (int i = 0; i < COUNT_OF(key_runs); i++)
        if (code >= key_runs[i].first && code - key_runs[i].first < SDL_strlen(key_runs[i].keys))
            return key_runs[i].keys[code - key_runs[i].first];
    return code < SDL_NUM_SCANCODES ? named_keys[code] : KEY_NONE;
}

/* A layout may put a named key anywhere, as Colemak puts Backspace on Caps Lock. Returns its usual place. */
static SDL_Scancode usual_place(SDL_Keysym key)
{
    if (key.sym > SDLK_SCANCODE_MASK)
        return (SDL_Scancode)(key.sym - SDLK_SCANCODE_MASK);
    bool control = key.sym >= 0 && key.sym < COUNT_OF(control_keys) && control_keys[key.sym];
    return control ? control_keys[key.sym] : key.scancode;
}

/* A Mac has no NumLock, and its keypad always types. */
static SDL_Scancode heed_num_lock(SDL_Scancode place, uint16_t held)
{
    bool types = (held & KMOD_NUM) || string_same(SDL_GetPlatform(), "Mac OS X");
    bool moves = !types && place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_PERIOD;
    return moves ? keypad_moves[place - SDL_SCANCODE_KP_1] : place;
}

/* The top row counts as digits even where, as in France, they need Shift. */
static Key typed_key(SDL_Keysym key)
{
    bool digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    if (key.sym >= ' ' && key.sym <= '~' && !digit)
        return ascii_upper((char)key.sym);
    return physical_key(key.scancode);
}

/* AltGr arrives as the right Alt, on some systems with a left Ctrl that nobody pressed. */
static Modifiers modifiers_of(uint16_t held)
{
    bool ctrl = (held & KMOD_CTRL) && !(held & KMOD_RALT);
    return (held & KMOD_SHIFT ? KEY_SHIFT : 0) | (ctrl ? KEY_CTRL : 0) | (held & KMOD_LALT ? KEY_ALT : 0);
}

static Event from_key(InputState *state, const SDL_KeyboardEvent *from)
{
    state->modifiers = modifiers_of(from->keysym.mod);
    SDL_Keysym key = from->keysym;
    key.scancode = heed_num_lock(usual_place(key), key.mod);
    Event event = { .key = typed_key(key), .physical = physical_key(key.scancode), .repeat = from->repeat };
    if (event.key != KEY_NONE)
        event.type = from->state == SDL_PRESSED ? EVENT_KEY_DOWN : EVENT_KEY_UP;
    return event;
}

/* Goes by the middle of the window's pixel, as the picture's scaling does. */
static void move_pointer(InputState *state, Rect picture, int32_t x, int32_t y)
{
    state->x = (int32_t)floor_div((2 * (x - picture.left) + 1) * DISPLAY_WIDTH, 2 * picture.width);
    state->y = (int32_t)floor_div((2 * (y - picture.top) + 1) * DISPLAY_HEIGHT, 2 * picture.height);
}

static Event from_button(const SDL_MouseButtonEvent *from)
{
    static const Button buttons[] = { [SDL_BUTTON_LEFT] = BUTTON_LEFT,
                                      [SDL_BUTTON_MIDDLE] = BUTTON_MIDDLE,
                                      [SDL_BUTTON_RIGHT] = BUTTON_RIGHT };
    if (from->button >= COUNT_OF(buttons))
        return (Event){ 0 };
    return (Event){ .type = from->state == SDL_PRESSED ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP,
                    .button = buttons[from->button],
                    .clicks = from->clicks };
}

static Event from_pad_axis(const SDL_ControllerAxisEvent *from)
{
    for (PadControl pad = 0; pad < PAD_SOUTH; pad++)
        if (pad_axes[pad] == from->axis)
            return (Event){ .type = EVENT_PAD, .pad = pad, .value = max32(from->value, -PAD_FULL) };
    return (Event){ 0 };
}

static Event from_pad_button(const SDL_ControllerButtonEvent *from)
{
    for (PadControl pad = PAD_SOUTH; pad < PAD_CONTROL_COUNT; pad++)
        if (pad_buttons[pad] == from->button)
            return (Event){ .type = EVENT_PAD, .pad = pad, .value = from->state ? PAD_FULL : 0 };
    return (Event){ 0 };
}

static Event translated(InputState *state, const SDL_Event *from, Rect picture)
{
    switch (from->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return from_key(state, &from->key);
    case SDL_TEXTINPUT:
        return (Event){ .type = state->modifiers & (KEY_CTRL | KEY_ALT) ? EVENT_NONE : EVENT_TEXT,
                        .text = from->text.text };
    case SDL_MOUSEMOTION:
        move_pointer(state, picture, from->motion.x, from->motion.y);
        return (Event){ .type = EVENT_POINTER_MOVE, .dx = from->motion.xrel, .dy = from->motion.yrel };
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(state, picture, from->button.x, from->button.y);
        return from_button(&from->button);
    case SDL_MOUSEWHEEL:
        return (Event){ .type = EVENT_WHEEL, .dx = from->wheel.x, .dy = from->wheel.y };
    case SDL_CONTROLLERAXISMOTION:
        return from_pad_axis(&from->caxis);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return from_pad_button(&from->cbutton);
    case SDL_WINDOWEVENT:
        return (Event){ .type = from->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? EVENT_FOCUS_LOST
                                : from->window.event == SDL_WINDOWEVENT_CLOSE    ? EVENT_CLOSE
                                                                                 : EVENT_NONE };
    case SDL_DROPFILE:
        return (Event){ .type = EVENT_FILE_DROPPED, .text = from->drop.file };
    case SDL_QUIT:
        return (Event){ .type = EVENT_TERMINATE };
    default:
        return (Event){ 0 };
    }
}

bool input_translate(InputState *state, const SDL_Event *from, Rect picture, Event *event)
{
    *event = translated(state, from, picture);
    event->x = state->x;
    event->y = state->y;
    event->modifiers = state->modifiers;
    return event->type != EVENT_NONE;
}
