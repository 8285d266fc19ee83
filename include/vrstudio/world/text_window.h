/* text_window.h: where PRINT puts each letter of a text. */
#pragma once

#include "vrstudio/world/instrument.h"

enum { LETTER_SIZE = 8 };

typedef struct {
    int32_t code;
    int32_t row, column;
} PlacedLetter;

typedef ARRAY(PlacedLetter) PlacedLetters;

/* Appends what Unicode characters with FCL's escapes show, with `new_line` wherever a line is to end. */
void text_append_shown(Text *out, const int32_t *characters, int length, uint32_t new_line);
/* Returns how many lines of the window can be read. */
int32_t window_rows(const Instrument *window);
/* Returns the letters of such a text in order, those below the last row too, for the caller to free. */
PlacedLetters window_lay_out(const Instrument *window, const int32_t *characters, int length);
