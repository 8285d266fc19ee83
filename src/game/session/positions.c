/* The host keeps one position for each world. A replay keeps its own in memory, so that it neither depends on
 * the player's nor replaces it. */
#include "state.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    char text[sizeof "0123456789abcdef"];
} PositionName;

/* Goes by all that is in the world, since two may have one name. */
static PositionName position_name(const World *world)
{
    PositionName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, world_fingerprint(world));
    return name;
}

void position_save(Session *session)
{
    const Host *host = session->options.host;
    session->position.count = 0;
    game_save(session->game, &session->position);

    Error err;
    if (session->replay || host->store_position(host->context, position_name(session->options.world).text,
                                                &session->position, &err))
        session_say(session, "Position saved");
    else
        session_say(session, "The position is saved only until you leave: %s", err.message);
}

static void fetch(Session *session)
{
    const Host *host = session->options.host;
    Recording *record = session->options.record;
    if (host->fetch_position(host->context, position_name(session->options.world).text, &session->position) &&
        record)
        bytes_append(&record->position, session->position.items, (size_t)session->position.count);
}

void position_load(Session *session)
{
    if (session->position.count == 0 && !session->replay)
        fetch(session);

    Error err;
    if (session->position.count == 0)
        session_say(session, "No position has been saved in this version of this world");
    else if (game_load(session->game, session->position.items, (size_t)session->position.count, &err))
        session_say(session, "Position loaded");
    else
        session_say(session, "%s", err.message);
}
