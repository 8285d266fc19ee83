/* reports.h: what stops or suspends a frame, and what is reported of it. */
#pragma once

#include "vrstudio/game/game.h"

/* Notes something wrong in a script that does not stop the game. */
void game_add_report(Game *game, RecordRef ref, const Error *error);
/* Stops the game for good, because of something wrong in a script. */
void game_stop(Game *game, RecordRef ref, const Error *error);
/* Ends this call of game_frame in the middle of the frame, for so many ticks. */
void game_suspend(Game *game, int32_t ticks);
