/* calls.h: the procedures that a thread is in. */
#pragma once

#include "../play/kit16_state.h"
#include "vrstudio/game/game.h"

/* Returns the innermost of the thread's calls, borrowed until the next is made or ends; NULL if it is in
 * none. */
Call *latest_call(const Game *game, const Thread *thread);
/* Ends that call and gives the thread back to its caller; false if there is none. */
bool call_return(Game *game, Thread *thread);
/* Forgets the calls of the thread that started as that script. */
void calls_drop(Game *game, int origin);
