/* card.h: what a title, win or lose screen looks like. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/world/colors.h"

/* Paints the card as a palette entry for each pixel of the test screen, with the instruments' font. */
void card_paint(const Card *card, const Font *font, uint8_t *pixels);
/* Fills in the colours of those entries. */
void card_colors(Colors *colors, const World *world, const Card *card);
