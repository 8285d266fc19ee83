#include "audio.h"

#include "session_state.h"

enum { SAMPLE_EFFECT = 4 }; /* the player's shot */

static const char stored_name[] = "volumes";

/* The ear hears even steps in a square. The last step before silence must not round down to it. */
static int32_t turned_down(int32_t full, int steps)
{
    int32_t left = VOLUME_STEPS - steps, whole = VOLUME_STEPS * VOLUME_STEPS;
    return (full * left * left + whole - 1) / whole;
}

static void tell_volumes(const Session *session)
{
    const Host *host = session->options.host;
    const uint8_t *down = session->audio.down;
    host->set_volumes(host->context, (Volumes){ turned_down(MUSIC_SHARE, down[KNOB_MUSIC]),
                                                turned_down(FULL_VOLUME, down[KNOB_EFFECTS]) });
}

void audio_begin(Session *session)
{
    const Host *host = session->options.host;
    Bytes stored = { 0 };
    host->fetch_position(host->context, stored_name, &stored);
    for (int knob = 0; knob < min32(stored.count, KNOB_COUNT); knob++)
        session->audio.down[knob] = (uint8_t)min32(stored.items[knob], VOLUME_STEPS);
    ARRAY_FREE(&stored);
    tell_volumes(session);
}

static void play(Session *session, int32_t tune)
{
    const Host *host = session->options.host;
    if (tune != session->audio.tune)
        host->play_music(host->context, world_tune(session->options.world, tune));
    session->audio.tune = tune;
}

void audio_follow(Session *session)
{
    play(session, game_tune(session->game));
}

/* If the host cannot store them, they still hold for this session. */
void audio_turn(Session *session, Knob knob, int steps)
{
    const Host *host = session->options.host;
    uint8_t *down = session->audio.down;
    down[knob] = (uint8_t)clamp32(down[knob] - steps, 0, VOLUME_STEPS);
    tell_volumes(session);
    host->store_position(host->context, stored_name, &(Bytes){ .items = down, .count = KNOB_COUNT }, NULL);
    if (knob == KNOB_EFFECTS)
        host->play_sound(host->context, session->options.world, SAMPLE_EFFECT);
}

void audio_end(Session *session)
{
    play(session, 0);
    session->options.host->set_volumes(session->options.host->context, USUAL_VOLUMES);
}
