/* intermission.h: the title, win and lose screens between games. */
#pragma once

#include "vrstudio/game/game.h"

/* Shows the title screen, unless the game starts from the editor's viewpoint. */
void intermission_begin(Game *game);
/* Plays a frame of the screen that is shown; false if there is none, or no longer, and play goes on. */
bool intermission_play(Game *game, const GameInput *input);
/* Shows the screen that is due, once the frame is finished. */
void intermission_follow(Game *game);
/* Paints the screen that a restored position shows, or leaves it if the world no longer has it. */
void intermission_resume(Game *game);
/* Returns the screen that is shown, or NULL. */
const TitleScreen *intermission_screen(const Game *game);
