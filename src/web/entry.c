#include "entry.h"

#include "keys.h"
#include "vrstudio/game/compose.h"
#include "vrstudio/game/package.h"
#include "vrstudio/game/recording.h"
#include "vrstudio/game/session.h"

/* A page has one game. */
static struct {
    Package package;
    Session *session;
    Display display;
    Event held; /* the pointer and modifiers, which every event carries */
    int32_t buttons;
    GameProblem problem;
    Text trace;
} web;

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

static void send(Event event)
{
    event.x = web.held.x;
    event.y = web.held.y;
    event.modifiers = web.held.modifiers;
    session_event(web.session, &event);
}

const char *web_start(void)
{
    web_send = send;
    web.held = (Event){ .x = DISPLAY_WIDTH / 2, .y = DISPLAY_HEIGHT / 2 };
    SessionOptions options = { .world = &web.package.world,
                               .font = &web.package.font,
                               .host = &page_host,
                               .cannot_leave = true,
                               .mouse_comes_late = true };
    web.session = session_new(&options, &web.problem);
    return web.session ? NULL : web.problem.error.message;
}

const Display *web_frame(double now)
{
    session_advance(web.session, (int64_t)now);
    if (!session_needs_drawing(web.session))
        return NULL;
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

/* Tab and the function keys work the browser, unless the game has a use for them. */
static bool is_games(const Event *event)
{
    KitKey key = session_kit_key(web.package.world.keys, event);
    return (event->key != KEY_TAB && (event->key < KEY_F3 || event->key > KEY_F10)) ||
           game_key_actions(session_game(web.session), key) || session_scripts_read(web.session, key);
}

bool web_key(bool down, const char *code, char typed, bool shift, bool repeat)
{
    Event event = key_event(down, code, typed, shift, repeat);
    if (event.physical == KEY_NONE)
        return false;
    web.held.modifiers = shift ? KEY_SHIFT : 0;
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

void web_pointer(double x, double y, int32_t dx, int32_t dy, int32_t buttons, int32_t clicks, bool finger)
{
    web.held.x = (int32_t)(x * DISPLAY_WIDTH);
    web.held.y = (int32_t)(y * DISPLAY_HEIGHT);
    send((Event){ .type = EVENT_POINTER_MOVE, .dx = dx, .dy = dy, .finger = finger });
    send_buttons(&web.buttons, buttons, (Event){ .clicks = clicks, .finger = finger });
}

void web_mouse_captured(bool captured)
{
    session_mouse_captured(web.session, captured);
}

void web_touch(bool touch)
{
    session_set_touch(web.session, touch);
}

void web_focus_lost(void)
{
    web.buttons = web.held.modifiers = 0;
    send((Event){ .type = EVENT_FOCUS_LOST });
    if (!game_overlay(session_game(web.session)).title_screen)
        session_pause(web.session);
}
