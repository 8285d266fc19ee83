/* keys.h: what each key does in a world. */
#pragma once

#include "vrstudio/game/game.h"

/* Fills in key_actions. */
void keys_bind(Game *game);
/* Returns the actions of all that the frame's input holds down, apart from the mouse. */
uint64_t keys_held_actions(const Game *game);
