/* `play`: the test screen alone, in a window. */
#include "../window/window.h"
#include "call.h"
#include "safekeeping.h"

#include "vrstudio/formats/preferences.h"
#include "vrstudio/game/session.h"

static void play_until_left(Window *window, Session *session, const char *title)
{
    for (bool closed = false; !closed && !session_has_ended(session);) {
        if (window_is_minimised(window))
            session_pause(session);
        if (session_needs_drawing(session) || window_needs_picture(window)) {
            Rect place = window_place(window);
            window_show(window, session_draw(session, place.width, place.height), title);
        }
        window_set_playing(window, true);
        window_wait(window, 0);
        for (Event event; window_poll(window, &event);) {
            closed |= event.type == EVENT_CLOSE || event.type == EVENT_TERMINATE;
            session_event(session, &event);
        }
        safekeeping_watch();
        session_advance(session, window_clock());
    }
}

static bool save_recording(const Recording *recording, const char *path)
{
    Text text = { 0 };
    recording_write(recording, &text);
    Error err;
    bool saved = file_save(path, text.items, (size_t)text.count, SAVE_PLAIN, &err);
    ARRAY_FREE(&text);
    return saved || complain(path, &err);
}

static bool play_session(const Call *call, Window *window, SessionOptions options)
{
    Preferences preferences;
    preferences_load(&preferences, options.host, NULL); /* a bad file is for the editor to speak of */
    options.host->set_full_screen(options.host->context, preferences.full_screen);
    options.fine_view = preferences.full_resolution;

    GameProblem problem;
    Session *session = session_new(&options, &problem);
    if (!session)
        return complain_of_script(call, &problem);

    /* A new file is written at once, so that nobody plays for an hour to learn that it cannot be. */
    const char *record = call->options[OPTION_RECORD].text;
    bool done = !record || file_exists(record) || save_recording(options.record, record);
    if (done) {
        safekeeping_begin(session, options.world);
        play_until_left(window, session, *call->world.name ? call->world.name : path_name(call->path));
        safekeeping_end();
        done = complain_of_game(call, session_game(session));
        done = (!record || save_recording(options.record, record)) && done;
    }
    session_free(session);
    return done;
}

static bool play_in_window(const Call *call, const Recording *replay, const Font *font)
{
    Error err;
    Window *window = window_open(&err);
    if (!window)
        return complain("vrstudio", &err);
    Recording record = { 0 };
    SessionOptions options = { .world = &call->world,
                               .font = font,
                               .host = window_host(window),
                               .replay = call->options[OPTION_INPUT].text ? replay : NULL,
                               .record = call->options[OPTION_RECORD].text ? &record : NULL };
    bool done = play_session(call, window, options);
    recording_free(&record);
    window_close(window);
    return done;
}

bool job_play(Call *call)
{
    return with_input_and_font(call, play_in_window);
}
