/* lists.h: sizing a state's lists, and what follows from them. */
#pragma once

#include "vrstudio/game/game.h"

/* Gives the state's lists the lengths that the index asks for, with no loop yet run. */
void game_size_lists(Game *game);
/* Gives each script an empty stack of calls. */
void game_clear_calls(Game *game);
/* Works out again all that follows from the state, after it has been reset or replaced. */
void game_reindex(Game *game);
