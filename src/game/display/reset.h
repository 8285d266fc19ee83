/* reset.h: how a game is first seen. */
#pragma once

#include "vrstudio/game/game.h"

/* Puts first or third person, the walk cycle, the music, the lights, the lenses and all pictures as they are
 * at the start. */
void views_reset(Game *game);
