/* reading.h: words on the test screen of a game. */
#pragma once

#include "support/game_driver.h"

/* Paints the screen and finds the top left corner of words in the game's font, all in one colour on another.
 * `at` may be NULL. */
bool playing_shows(Playing *playing, const char *words, ScreenPoint *at);
