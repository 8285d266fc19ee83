/* controls.h: keys and the sight. */
#pragma once

#include "vrstudio/game/compose.h"

/* Does all that the frame's input asks for. */
void kit8_obey(Game *game);
/* Returns the pixel at which firing and activating with a key aim. */
ScreenPoint kit8_sight(const Game *game);
