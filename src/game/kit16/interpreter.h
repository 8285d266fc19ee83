/* interpreter.h: running a thread of FCL. */
#pragma once

#include "../play/kit16_state.h"
#include "vrstudio/game/game.h"

typedef enum {
    TURN_GOES_ON, /* later, if game->result says that the frame is suspended */
    TURN_WAITS,
    TURN_FINISHES,
} TurnEnd;

/* Runs the thread that has the turn until that ends, the frame is suspended, or the script runs away. */
TurnEnd interpret(Game *game);
/* Whether an animator has just waited or is waiting for its trigger. */
bool animator_is_idle(const Game *game, const Thread *thread);
