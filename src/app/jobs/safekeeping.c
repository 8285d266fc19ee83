/* A game cannot be saved in the middle of a frame. So a refused allocation spends a cushion, on which the
 * frame is finished, and no more frames are played until there is a new one. If even that is too little, the
 * reserve saves a game that is between frames. */
#include "safekeeping.h"

#include "call.h"
#include "vrstudio/platform/reserve.h"

#include <stdio.h>

/* For the positions that a save reads and writes. It also packs the world, in bytes that double as they grow.
 */
enum { ROOM_FOR_POSITIONS = 8 << 20, ROOM_PER_WORLD_BYTE = 3 };

static Session *in_play;
static size_t room;

/* Returns what to tell the player. */
static Error put_by_for_want_of_memory(void)
{
    Error err;
    if (session_put_by(in_play, &err))
        error_write(&err, "Memory has run out. Your game is saved.");
    else
        error_write(&err, "Memory has run out, and the game could not be saved: %s.", err.message);
    return err;
}

static void on_out_of_memory(void)
{
    fprintf(stderr, "vrstudio: %s\n", put_by_for_want_of_memory().message);
}

void safekeeping_begin(Session *session, const World *world)
{
    in_play = session;
    room = (size_t)(ROOM_PER_WORLD_BYTE * record_size(&world_record, world) + ROOM_FOR_POSITIONS);
    memory_set_aside(room);
    memory_set_cushion(room);
    memory_set_rescue(on_out_of_memory);
    atexit(safekeeping_end); /* which is how a lost display ends the program */
}

void safekeeping_watch(void)
{
    if (memory_has_cushion() || session_is_idle(in_play))
        return;
    Error news = put_by_for_want_of_memory();
    error_write(&news, "%s To play on, close some other programs.", news.message);
    session_interrupt(in_play, news.message);
    memory_set_cushion(room);
}

void safekeeping_end(void)
{
    Error err;
    if (in_play && !session_has_ended(in_play) && !session_put_by(in_play, &err)) {
        error_write(&err, "The game could not be saved for Continue: %s", err.message);
        complain("vrstudio", &err);
    }
    memory_set_rescue(NULL);
    memory_set_cushion(0);
    in_play = NULL;
}
