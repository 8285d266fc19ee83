/* saved_screen.h: the test screen in a position. */
#pragma once

#include "position.h"

/* Fills an empty record. */
void screen_take(const Game *game, SavedScreen *saved);
/* Paints the screen; false if its layout has changed, and the instruments are still to be painted. */
bool screen_restore(const Restoring *restoring);
