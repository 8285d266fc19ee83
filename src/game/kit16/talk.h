/* talk.h: what the player does while a SAY or an ASK holds the game. */
#pragma once

#include "../play/talk_state.h"

/* Opens a talk, whose texts the game takes over, on a picture of the world as the script has left it. */
void talk_begin(Game *game, Talk talk);
/* Plays a frame of it. If that closes it, the frame which it held is ready to go on. */
void talk_play(Game *game, const GameInput *input);
