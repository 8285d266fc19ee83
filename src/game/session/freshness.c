/* Whether the last picture still stands. What the player does always spoils it; a frame of the game does only
 * if it leaves the game looking different. */
#include "freshness.h"

#include "session_state.h"

#include <string.h>

void freshness_spoil(Freshness *freshness)
{
    freshness->is_fresh = false;
    freshness->look.count = 0; /* a position may have been loaded */
}

void freshness_note_drawing(Freshness *freshness, int32_t moment)
{
    freshness->is_fresh = !freshness->gliding || moment == MOMENT_LATEST;
}

void freshness_free(Freshness *freshness)
{
    ARRAY_FREE(&freshness->look);
    ARRAY_FREE(&freshness->look_before);
}

static bool look_has_changed(Freshness *freshness, Game *game)
{
    Bytes before = freshness->look;
    memory_swap(&freshness->look, &freshness->look_before, sizeof before);
    freshness->look.count = 0;
    game_note_look(game, &freshness->look);
    return freshness->look.count != before.count ||
           memcmp(freshness->look.items, before.items, (size_t)before.count) != 0;
}

bool session_needs_drawing(Session *session)
{
    Freshness *freshness = &session->freshness;
    if (freshness->frame_played) {
        freshness->frame_played = false;
        freshness->gliding = look_has_changed(freshness, session->game);
        /* A replay moves the pointer, and the designer's panel shows variables. */
        freshness->is_fresh &= !freshness->gliding && !session->replay && !session->debugger.open;
    }
    return !freshness->is_fresh;
}
