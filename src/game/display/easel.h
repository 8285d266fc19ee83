/* easel.h: painting on the top layer, which costs nothing until something is painted. */
#pragma once

#include "vrstudio/game/compose.h"

/* Entries of the standard palette, for colors_like_standard. */
enum { PLAIN_BLACK = 0, PLAIN_WHITE = 15 };

typedef struct {
    Game *game;
    const Colors *colors;
    TopLayer layer;
} Easel;

/* Paints as much of a rectangle as is on the test screen. */
void easel_fill(Easel *easel, Rect rect, uint8_t entry);
/* Writes at most `count` characters from their top left corner. */
void easel_write(Easel *easel, ScreenPoint at, const char *text, int count, uint8_t entry);
