/* script_keys.h: which keys a world's scripts look for, so that a player with no keyboard can be given them.
 */
#pragma once

#include "vrstudio/game/game.h"

typedef struct {
    bool named[KIT_KEY_COUNT];
    KitKey any; /* if a script waits for any key, one that does nothing else; or KIT_KEY_NONE */
} ScriptKeys;

/* Reads the game's scripts. */
ScriptKeys script_keys_of(const Game *game);
