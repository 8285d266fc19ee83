/* display.h: the lens, colours, messages and instruments. */
#pragma once

#include "vrstudio/game/game.h"
#include "vrstudio/render/viewpoint.h"
#include "vrstudio/world/colors.h"

/* Returns how the world is projected on its view window. */
Lens kit8_lens(const World *world);
/* Fills in the colours that the area has now. */
void kit8_colors(const Game *game, const Area *area, Colors *colors);
/* Paints the border, with no text on it. */
void kit8_clear_screen(Game *game);
/* Writes a message with its first character in that cell of the machine's screen. */
void kit8_print(Game *game, const char *text, int32_t column, int32_t row);
/* Takes a picture, paints the instruments and starts the queued sound. */
void kit8_draw(Game *game);
