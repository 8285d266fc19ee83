/* Each call of game_frame says how many ticks it stands for. The clock makes the next call when they have
 * passed and carries the rest over, so the game keeps its speed whatever the display's rate. */
#include "clock.h"

#include "debugger.h"
#include "pages.h"
#include "positions.h"
#include "vrstudio/world/kit8.h"

enum {
    MOST_CATCHING_UP = 250,   /* milliseconds; after a longer stall the game is late rather than in a rush */
    MOST_CALLS_AT_ONCE = 100, /* a call may take no ticks, and events must get their turn */
    MOST_CALLS_TO_FINISH = 10000,
    LONG_DELAY = 500, /* milliseconds; mouse-look during one is dropped */
};

bool clock_is_running(const Session *session)
{
    return session->page == PAGE_GAME && !session->held && !session->ended;
}

/* Gives the input of the next frame; false if there is to be none. */
static bool begin_frame(Session *session, GameInput *input)
{
    if (!session->replay) {
        *input = collector_take(&session->collector, session->touch || session_aims_straight(session));
        position_note_input(session, input);
    } else if (replay_next(session->replay, input)) {
        session->collector.pointer_x = input->pointer_x;
        session->collector.pointer_y = input->pointer_y;
    } else {
        return false;
    }
    session->clock.frames++;
    if (HAS_EXTRAS && session->options.record)
        recording_add(session->options.record, input);
    return true;
}

static void tell_of_trouble(Session *session)
{
    for (const GameProblem *report; (report = game_report(session->game, session->reports_shown));) {
        session->reports_shown++;
        if (session_is_test(session))
            session_say(session, "%s", report->error.message);
    }
    if (game_fault(session->game))
        session_turn_to(session, PAGE_MENU);
}

static void call_game(Session *session)
{
    Clock *clock = &session->clock;
    GameInput input = { 0 };
    if (!clock->mid_frame)
        position_follow_replay(session);
    if (!clock->mid_frame && !begin_frame(session, &input)) {
        session->ended = true;
        return;
    }
    if (clock->length >= LONG_DELAY)
        session->collector.look_yaw = session->collector.look_pitch = 0; /* or the view would leap */

    session->positions.in_frame = true;
    FrameResult result = game_frame(session->game, &input);
    session->positions.in_frame = false;
    session->freshness.frame_played = true;
    clock->mid_frame = result.status == FRAME_SUSPENDED;
    clock->length = (int64_t)result.ticks * TICK_MILLISECONDS;

    const Host *host = session->options.host;
    if (result.hushed)
        host->play_sound(host->context, session->options.world, KIT8_SILENCE);
    for (int i = 0; i < result.sound_count; i++)
        host->play_sound(host->context, session->options.world, result.sounds[i]);
    if (result.wants_save)
        position_save(session, SLOT_QUICK);
    if (result.wants_load)
        position_load_by_control(session);
    if (HAS_EXTRAS)
        debugger_update(session);
    tell_of_trouble(session);
}

static void age_message(Session *session, int32_t passed)
{
    if (session->message_left <= 0 || game_overlay(session->game).title_screen)
        return;
    session->message_left -= passed;
    if (session->message_left <= 0)
        freshness_spoil(&session->freshness);
}

void session_advance(Session *session, int64_t now)
{
    Clock *clock = &session->clock;
    int32_t passed =
        clock->was_running && clock_is_running(session) ? clamp32(now - clock->now, 0, MOST_CATCHING_UP) : 0;
    clock->now = now;
    clock->shown += passed;
    age_message(session, passed);

    for (int calls = 0;
         calls < MOST_CALLS_AT_ONCE && clock_is_running(session) && clock->shown >= clock->length; calls++) {
        clock->shown -= clock->length;
        call_game(session);
    }
    if (clock->shown > clock->length)
        clock->shown = clock->length;
    if (session->welcome_due)
        session_welcome(session);
    audio_follow(session);
    clock->was_running = clock_is_running(session);
}

void clock_step(Session *session)
{
    call_game(session);
    for (int calls = 1; calls < MOST_CALLS_AT_ONCE && session->clock.mid_frame; calls++)
        call_game(session);
    session->clock.shown = session->clock.length;
}

/* A replay loads between frames, so a recording needs this one finished, and ends if it cannot be. */
void clock_cut(Session *session)
{
    Clock *clock = &session->clock;
    for (int calls = 0; session->options.record && clock->mid_frame && calls < MOST_CALLS_TO_FINISH; calls++)
        call_game(session);
    if (clock->mid_frame || game_fault(session->game))
        session->options.record = NULL;
    if (clock->mid_frame)
        clock->shown = clock->length = 0;
    clock->mid_frame = false;
}

int32_t clock_moment(const Session *session)
{
    const Clock *clock = &session->clock;
    int32_t glide = clamp32(clock->length, 0, session->options.world->ticks_per_frame * TICK_MILLISECONDS);
    if (session->held || glide == 0 || clock->shown >= glide)
        return MOMENT_LATEST;
    return (int32_t)(clock->shown * MOMENT_LATEST / glide);
}
