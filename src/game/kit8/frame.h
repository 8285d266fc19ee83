/* frame.h: the order of things in a frame. */
#pragma once

#include "vrstudio/game/game.h"

/* Counts ticks on the clock and the timer. */
void kit8_pass_time(Game *game, int32_t ticks);
/* Drops all that is left of the frame; the next begins with a reset. */
void kit8_end_game(Game *game);
