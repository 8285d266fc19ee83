/* interpreter.h: the flag machine that runs conditions. */
#pragma once

#include "vrstudio/game/game.h"

/* Starts a list, or a procedure within the one that is running. */
void kit8_call(Game *game, int script);
/* Runs until no list is under way, or game->result says otherwise. */
void kit8_interpret(Game *game);
