/* restore.h: from a position to a game. */
#pragma once

#include "saved_position.h"

/* Replaces the game's state with all of the position that its world still has. */
void position_restore(Game *game, const SavedPosition *saved);
/* Returns the present index of one of the position's areas, or NOBODY. */
int restored_area(const Game *game, const SavedPosition *saved, int area);
