/* instruments.h: the border, and what is painted on it or over the view. */
#pragma once

#include "../play/state.h"

/* Paints the border over all that was on the screen. */
void screen_begin(Game *game);
/* Paints a rectangle, which then hides the view. */
void screen_fill(Screen *screen, Rect rect, uint8_t entry);
/* Paints a character at the top left of a cell, and the rest of the cell with paper. */
void screen_write(Game *game, int32_t code, Rect cell, uint8_t ink, uint8_t paper);
/* Takes off the view all that was painted over it. */
void screen_uncover_view(Game *game);
/* Uncovers the view, but for instruments that stay on top. */
void screen_wipe_view(Game *game);
/* Paints each number and bar whose variable has changed, and the one at index `forced`, if not NOBODY.
 * Wipes each text window whose time is up. */
void instruments_refresh(Game *game, int forced);
/* Prints Unicode characters, with FCL's escapes, in the rectangle of the instrument at index. */
void instrument_print(Game *game, int index, const int32_t *text, int length);
/* If the text window at index clears itself, gives what it shows its whole time from now. */
void window_start_clock(Game *game, int index);
