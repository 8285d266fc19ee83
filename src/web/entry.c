#include "entry.h"

#include "keys.h"
#include "page.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/game/package.h"
#include "vrstudio/game/recording.h"
#include "vrstudio/game/session.h"
#include "vrstudio/game/sound.h"

/* A page has one game. */
static struct {
    Package package;
    Session *session;
    Display display;
    Event held; /* the pointer and modifiers, which every event carries */
    int32_t buttons;
    Bytes room;
    GameProblem problem;
    Text trace;
} web;

uint8_t *web_room(int size)
{
    ARRAY_RESERVE(&web.room, size + 1);
    return web.room.items;
}

const char *web_load(const uint8_t *data, size_t size)
{
    return record_unpack(&package_record, &web.package, data, size, &web.problem.error)
               ? NULL
               : web.problem.error.message;
}

const char *web_trace(const char *input, size_t size)
{
    Recording recording;
    if (!recording_read(input, size, &recording, &web.problem.error))
        return web.problem.error.message;
    Game *game = game_new(&web.package.world, &web.package.font, NULL, &web.problem);
    web.trace.count = 0;
    bool played = game && recording_trace(&recording, game, &web.trace);
    if (game && !played)
        web.problem = *game_fault(game);
    game_free(game);
    recording_free(&recording);
    return played ? web.trace.items : web.problem.error.message;
}

static void capture_mouse(void *context, bool captured)
{
    (void)context;
    page_capture_mouse(captured);
}

static void play_sound(void *context, const World *world, int32_t slot)
{
    (void)context;
    Bytes samples = sound_samples(world, slot);
    if (samples.count > 0)
        page_play_sound(sound_channel(world, slot), samples.items, samples.count / 2, SOUND_RATE);
    ARRAY_FREE(&samples);
}

static bool store_position(void *context, const char *name, const Bytes *position, Error *err)
{
    (void)context;
    return page_store(name, position->items, position->count) ||
           error_set(err, "The browser's storage is full or closed to this page");
}

static bool fetch_position(void *context, const char *name, Bytes *position)
{
    (void)context;
    int size = page_fetch(name);
    bytes_append(position, web.room.items, (size_t)size);
    return size > 0;
}

static int64_t date_now(void *context)
{
    (void)context;
    return (int64_t)page_date();
}

static void spell_date(void *context, int64_t date, char *text, size_t size)
{
    (void)context;
    string_fit(text, size, page_spell_date((double)date));
}

const char *web_start(void)
{
    static const Host host = { .capture_mouse = capture_mouse,
                               .play_sound = play_sound,
                               .store_position = store_position,
                               .fetch_position = fetch_position,
                               .date = date_now,
                               .spell_date = spell_date };
    web.held = (Event){ .x = DISPLAY_WIDTH / 2, .y = DISPLAY_HEIGHT / 2 };
    SessionOptions options = { .world = &web.package.world,
                               .font = &web.package.font,
                               .host = &host,
                               .cannot_leave = true,
                               .mouse_comes_late = true };
    web.session = session_new(&options, &web.problem);
    return web.session ? NULL : web.problem.error.message;
}

const Display *web_frame(double now)
{
    session_advance(web.session, (int64_t)now);
    web.display = session_draw(web.session, DISPLAY_WIDTH, DISPLAY_HEIGHT);
    return &web.display;
}

bool web_is_paused(void)
{
    return session_is_idle(web.session);
}

void web_put_by(void)
{
    session_put_by(web.session, NULL);
}

static void send(Event event)
{
    event.x = web.held.x;
    event.y = web.held.y;
    event.modifiers = web.held.modifiers;
    session_event(web.session, &event);
}

/* A browser gives the character with Shift applied, so only letters and unshifted signs can go by the layout.
 * The top row counts as digits even where, as in France, they need Shift. */
static Key layout_key(Key physical, char typed, bool shift)
{
    char upper = ascii_upper(typed);
    bool letter = upper >= 'A' && upper <= 'Z';
    bool digit = physical >= '0' && physical <= '9';
    return letter || (typed && !shift && !digit) ? upper : physical;
}

/* Tab and the function keys work the browser, unless the game has a use for them. */
static bool is_games(const Event *event)
{
    KitKey key = session_kit_key(web.package.world.keys, event);
    return (event->key != KEY_TAB && (event->key < KEY_F3 || event->key > KEY_F10)) ||
           game_key_actions(session_game(web.session), key) || session_scripts_read(web.session, key);
}

bool web_key(bool down, const char *code, char typed, bool shift, bool repeat)
{
    Key physical = key_from_code(code);
    if (physical == KEY_NONE)
        return false;
    web.held.modifiers = shift ? KEY_SHIFT : 0;
    Event event = { .type = down ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                    .key = layout_key(physical, typed, shift),
                    .physical = physical,
                    .repeat = repeat };
    send(event);
    return is_games(&event);
}

/* Esc is left out: it would reset the world. */
const char *web_key_button(uint8_t key)
{
    bool switches_view = game_key_actions(session_game(web.session), key) & action_bit(ACTION_SWITCH_VIEW);
    bool needed = switches_view || session_scripts_read(web.session, key);
    return needed && key != KIT_KEY_ESC ? kit_key_names[key] : NULL;
}

void web_hold_key(uint8_t key, bool down)
{
    session_hold_key(web.session, key, down);
}

/* The browser's bits for the buttons are ours. */
void web_pointer(double x, double y, int32_t dx, int32_t dy, int32_t buttons, int32_t clicks, bool finger)
{
    web.held.x = (int32_t)(x * DISPLAY_WIDTH);
    web.held.y = (int32_t)(y * DISPLAY_HEIGHT);
    send((Event){ .type = EVENT_POINTER_MOVE, .dx = dx, .dy = dy, .finger = finger });
    for (Button button = BUTTON_LEFT; button <= BUTTON_MIDDLE; button *= 2)
        if ((buttons ^ web.buttons) & (int32_t)button)
            send((Event){ .type = buttons & (int32_t)button ? EVENT_BUTTON_DOWN : EVENT_BUTTON_UP,
                          .button = button,
                          .clicks = clicks,
                          .finger = finger });
    web.buttons = buttons;
}

void web_mouse_captured(bool captured)
{
    session_mouse_captured(web.session, captured);
}

void web_touch(bool touch)
{
    session_set_touch(web.session, touch);
}

static void send_pad(PadControl pad, double value)
{
    send((Event){ .type = EVENT_PAD, .pad = pad, .value = (int32_t)(value * PAD_FULL) });
}

void web_pad_axis(int axis, double value)
{
    if (axis <= PAD_LOOK_Y)
        send_pad((PadControl)axis, value);
}

void web_pad_button(int button, double value)
{
    enum { UNUSED = PAD_CONTROL_COUNT }; /* pressing a stick */
    static const uint8_t controls[] = { PAD_SOUTH,
                                        PAD_EAST,
                                        PAD_WEST,
                                        PAD_NORTH,
                                        PAD_LEFT_SHOULDER,
                                        PAD_RIGHT_SHOULDER,
                                        PAD_LEFT_TRIGGER,
                                        PAD_RIGHT_TRIGGER,
                                        PAD_BACK,
                                        PAD_START,
                                        UNUSED,
                                        UNUSED,
                                        PAD_UP,
                                        PAD_DOWN,
                                        PAD_LEFT,
                                        PAD_RIGHT };
    if (button < COUNT_OF(controls) && controls[button] != UNUSED)
        send_pad(controls[button], value);
}

void web_focus_lost(void)
{
    web.buttons = web.held.modifiers = 0;
    send((Event){ .type = EVENT_FOCUS_LOST });
    if (!game_overlay(session_game(web.session)).title_screen)
        session_pause(web.session);
}
