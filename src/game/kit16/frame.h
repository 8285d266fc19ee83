/* frame.h: the order of things in a frame. */
#pragma once

#include "vrstudio/game/game.h"

/* Completes the state of a game that has not begun. */
void kit16_prepare(Game *game);
/* Plays until the frame is finished or game->result says otherwise. */
void kit16_play(Game *game, const GameInput *input);
/* Puts the world back as it began, and gives the initial condition the turn. */
void reset_world(Game *game);
