/* Each event goes to the page that shows. During play, those that are not ours go to the collector. */
#include "../display/instruments.h"
#include "../play/rules.h"
#include "clock.h"
#include "pages.h"
#include "positions.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum { MOST_CLICKS_FOR_MOUSE = 4, REMINDER_MILLISECONDS = 3500 };
enum { MESSAGE_MILLISECONDS = 2000, MILLISECONDS_PER_LETTER = 40, PAGE_OF_VARIABLES = 20 };

void session_show_message(Session *session)
{
    freshness_spoil(&session->freshness);
    session->message_left =
        MESSAGE_MILLISECONDS + MILLISECONDS_PER_LETTER * (int64_t)strlen(session->message.message);
}

static void capture_mouse(Session *session, bool captured)
{
    const Host *host = session->options.host;
    freshness_spoil(&session->freshness);
    collector_set_looking(&session->collector,
                          captured && (session->collector.looking || !session->options.mouse_comes_late));
    host->capture_mouse(host->context, captured);
}

static bool wants_mouse(const Session *session)
{
    return session->options.world->keys == PRESET_WASD && clock_is_running(session) && !session->replay &&
           !session->touch && session->share == SHARE_ALL;
}

bool session_aims_straight(const Session *session)
{
    return session->options.world->keys == PRESET_WASD && session->hides_pointer && !session->pointer_in_use;
}

void session_share(Session *session, Share share)
{
    if (share == SHARE_NOTHING && session->share != share) {
        collector_release(&session->collector);
        capture_mouse(session, false);
    }
    if (session->share != share)
        freshness_spoil(&session->freshness);
    session->share = share;
}

void session_mouse_captured(Session *session, bool captured)
{
    freshness_spoil(&session->freshness);
    session->clicks_for_mouse = 0;
    if (!captured && session->collector.looking)
        session_pause(session);
    else if (captured && wants_mouse(session))
        collector_set_looking(&session->collector, true);
    else if (captured)
        capture_mouse(session, false);
}

void session_set_touch(Session *session, bool touch)
{
    freshness_spoil(&session->freshness);
    session->touch = touch;
    if (touch)
        capture_mouse(session, false);
}

void session_show_page(Session *session, Page page)
{
    session->page = page;
    collector_release(&session->collector);
    capture_mouse(session, wants_mouse(session));
}

void session_turn_to(Session *session, Page page)
{
    if (page == PAGE_MENU || (page == PAGE_GAME && game_fault(session->game))) {
        if (*session->message.message)
            session->message_left = 0;
        menu_open(session, MENU_PAUSE);
    } else {
        session_show_page(session, page);
    }
}

void session_pause(Session *session)
{
    if (session->page == PAGE_GAME)
        session_turn_to(session, PAGE_MENU);
}

void session_interrupt(Session *session, const char *message)
{
    session_pause(session);
    session_say(session, "%s", message);
}

void session_welcome(Session *session)
{
    session->welcome_due = false;
    Bytes position = position_fetch(session, SLOT_CONTINUE);
    if (position.count > 0 && !game_fault(session->game))
        menu_open(session, MENU_WELCOME);
    ARRAY_FREE(&position);
}

static uint32_t seed_from_clock(const Host *host)
{
    return (uint32_t)host->date(host->context);
}

/* Every world is given an id, which says nothing of its age. */
static bool is_beyond_1991(const World *world)
{
    World anonymous = *world;
    *anonymous.id = '\0';
    return world->keys == PRESET_WASD ||
           (world_has(world, FEATURE_STORY) && record_version(&world_record, &anonymous) > 1);
}

Session *session_new(const SessionOptions *options, GameProblem *problem)
{
    Game *game = game_new(options->world, options->font, options->start, problem);
    if (!game)
        return NULL;
    uint32_t seed = options->replay ? options->replay->seed : seed_from_clock(options->host);
    game_seed(game, seed);
    if (options->record)
        options->record->seed = seed;
    Session *session = memory_new(sizeof *session);
    session->options = *options;
    session->options.fine_view &= !world_rules(options->world)->coarse_view;
    session->game = game;
    session->positions.shelf = (Slots){ options->host, options->world, .testing = options->testing };
    session->collector = collector_new(options->world);
    session->script_keys = script_keys_of(game);
    session->hides_pointer = !options->replay && is_beyond_1991(options->world);
    session->welcome_due = !options->testing && !options->replay;
    session->canvas.font = options->font;
    session->spans = spans_new();
    spans_set_crew(session->spans, options->host->crew);
    audio_begin(session);
    if (options->replay) {
        const Bytes *position = &options->replay->position;
        session->replay = replay_new(options->replay);
        bytes_append(&session->positions.quick, position->items, (size_t)position->count);
        if (options->record)
            bytes_append(&options->record->position, position->items, (size_t)position->count);
    }
    session_turn_to(session, PAGE_GAME);
    session->message_left = REMINDER_MILLISECONDS;
    return session;
}

void session_free(Session *session)
{
    if (!session)
        return;
    capture_mouse(session, false);
    audio_end(session);
    game_free(session->game);
    collector_free(&session->collector);
    replay_free(session->replay);
    spans_free(session->spans);
    freshness_free(&session->freshness);
    ARRAY_FREE(&session->positions.shelf.unstored);
    ARRAY_FREE(&session->positions.quick);
    ARRAY_FREE(&session->debugger.scripts);
    ARRAY_FREE(&session->canvas.pixels);
    free(session);
}

/* The world's own reset keeps V255 and can be recorded, but it cannot cut a frame short. So a game that is
 * stuck is made anew; a recording waits for a DELAY, and ends at a fault. */
void session_restart(Session *session)
{
    session->message_left = 0;
    position_keep(session);
    bool stuck = game_fault(session->game) || (session->clock.mid_frame && !session->options.record);
    if (stuck) {
        GameProblem problem;
        game_free(session->game);
        session->game = game_new(session->options.world, session->options.font, NULL, &problem);
        game_seed(session->game, seed_from_clock(session->options.host));
        session->clock = (Clock){ .frames = session->clock.frames };
        session->reports_shown = 0;
        session->options.record = NULL;
    }
    if (world_has(session->options.world, FEATURE_TEXT_WINDOWS))
        screen_begin(session->game); /* the world's own reset leaves what was printed, as in 1991 */
    replay_free(session->replay);
    session->replay = NULL;
    session->held = false;
    session_turn_to(session, PAGE_GAME);
    session->collector.tapped_actions = stuck ? 0 : action_bit(ACTION_RESET);
}

void session_set_held(Session *session, bool held)
{
    session->held = held;
    capture_mouse(session, wants_mouse(session));
}

void session_step(Session *session)
{
    session_set_held(session, true);
    if (session->page == PAGE_GAME)
        clock_step(session);
}

void session_end(Session *session)
{
    session->ended = true;
}

static bool take_designers_key(Session *session, const Event *event)
{
    switch (event->key) {
    case KEY_F3:
        session->debugger.open ^= !event->repeat;
        return true;
    case KEY_F6:
        session_set_held(session, session->held ^ !event->repeat);
        return true;
    case KEY_F7:
        session_step(session);
        return true;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        session->debugger.scroll += event->key == KEY_PAGE_UP ? -PAGE_OF_VARIABLES : PAGE_OF_VARIABLES;
        return true;
    default:
        return false;
    }
}

/* Returns whether the key was ours. One that the world has a control on is the world's. */
static bool take_key(Session *session, const Event *event)
{
    KitKey key = session_kit_key(session->options.world->keys, event);
    if (key != KIT_KEY_NONE && game_key_actions(session->game, key))
        return false;
    if (event->key != KEY_ESC && event->key != KEY_F1 && event->key != KEY_F2)
        return session_is_test(session) && take_designers_key(session, event);
    if (!event->repeat)
        session_turn_to(session, event->key == KEY_ESC ? PAGE_MENU : PAGE_CONTROLS);
    return true;
}

/* A click in the view takes the mouse, and is not a shot, unless the host keeps refusing. */
static bool take_click(Session *session, const Event *event)
{
    bool had_mouse = session->collector.looking;
    bool in_view = rect_contains(session->options.world->view, event->x * SCREEN_WIDTH / DISPLAY_WIDTH,
                                 event->y * SCREEN_HEIGHT / DISPLAY_HEIGHT);
    if (had_mouse || !in_view || event->finger || session->collector.talking || !wants_mouse(session))
        return false;
    capture_mouse(session, true);
    session->clicks_for_mouse += !session->collector.looking;
    return session->clicks_for_mouse <= MOST_CLICKS_FOR_MOUSE;
}

void session_hold_key(Session *session, KitKey key, bool down)
{
    if (session->page == PAGE_GAME && !session->replay)
        collector_hold(&session->collector, key, down);
}

static bool is_pad_press(const Event *event)
{
    return event->type == EVENT_PAD && event->pad >= PAD_SOUTH && event->value > 0;
}

static void game_event(Session *session, const Event *event)
{
    session->collector.talking = game_overlay(session->game).talking;
    if ((event->type == EVENT_KEY_DOWN && take_key(session, event)) ||
        (event->type == EVENT_BUTTON_DOWN && take_click(session, event)))
        return;
    if (is_pad_press(event) && (event->pad == PAD_START || event->pad == PAD_BACK))
        session_turn_to(session, event->pad == PAD_START ? PAGE_MENU : PAGE_CONTROLS);
    else if (event->type == EVENT_WHEEL)
        session->debugger.scroll -= event->dy;
    else if (!session->replay)
        collector_event(&session->collector, event);
    if (event->finger && (event->type == EVENT_BUTTON_DOWN || event->type == EVENT_BUTTON_UP))
        session_hold_key(session, session->script_keys.any, event->type == EVENT_BUTTON_DOWN);
}

static bool is_any_press(const Event *event)
{
    return (event->type == EVENT_KEY_DOWN && !event->repeat && event->key != KEY_MODIFIER) ||
           (event->type == EVENT_BUTTON_DOWN && event->clicks < 2) || is_pad_press(event);
}

/* The second press of a double click is for what took the first, and not for a control that lay beneath. */
static bool falls_through(Session *session, const Event *event)
{
    if (event->type != EVENT_BUTTON_DOWN)
        return false;
    bool in_play = session->page == PAGE_GAME && !game_overlay(session->game).title_screen;
    if (event->clicks != 2)
        session->clicked_in_play = in_play;
    return in_play && !session->clicked_in_play;
}

/* Steering lays the pointer aside. Firing and activating do not, since they may be aimed by it. */
static void note_device(Session *session, const Event *event)
{
    uint64_t steering = action_bit(ACTION_U_TURN + 1) - 1;
    bool pushed = event->type == EVENT_PAD && abs(event->value) > PAD_FULL / 2;
    KitKey key = session_kit_key(session->options.world->keys, event);
    bool moved = event->type == EVENT_POINTER_MOVE && (event->dx || event->dy); /* not merely set free */
    if (moved || event->type == EVENT_BUTTON_DOWN)
        session->pointer_in_use = true;
    else if (pushed && event->pad >= PAD_UP)
        session->pointer_in_use = session->page == PAGE_GAME && !game_overlay(session->game).talking;
    else if ((pushed && event->pad <= PAD_LOOK_Y) || (event->type == EVENT_KEY_DOWN && !event->repeat &&
                                                      game_key_actions(session->game, key) & steering))
        session->pointer_in_use = false;
}

void session_event(Session *session, const Event *event)
{
    freshness_spoil(&session->freshness);
    note_device(session, event);
    session->menu_pointer = (ScreenPoint){ event->x, event->y * OVERLAY_HEIGHT / DISPLAY_HEIGHT };

    if (event->finger && session->collector.looking)
        capture_mouse(session, false);
    if (falls_through(session, event))
        return;

    if (event->type == EVENT_FOCUS_LOST) {
        collector_release(&session->collector);
        capture_mouse(session, false);
    } else if (session_is_test(session) && event->type == EVENT_KEY_DOWN && event->key == KEY_F1) {
        session->ended = true;
    } else if (session->page == PAGE_GAME) {
        game_event(session, event);
    } else if (session->page == PAGE_MENU) {
        menu_event(session, event);
    } else if (is_any_press(event)) {
        session_turn_to(session, PAGE_GAME);
    }
}

const Game *session_game(const Session *session)
{
    return session->game;
}

bool session_scripts_read(const Session *session, KitKey key)
{
    return session->script_keys.named[key];
}

bool session_is_idle(const Session *session)
{
    return !clock_is_running(session);
}

bool session_has_ended(const Session *session)
{
    return session->ended;
}
