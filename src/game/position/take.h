/* take.h: from a game to a position. */
#pragma once

#include "saved_position.h"

/* Returns the position of a game, for the caller to pass to record_free. */
SavedPosition position_take(const Game *game);
