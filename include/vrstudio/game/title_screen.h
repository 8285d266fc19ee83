/* title_screen.h: what a title, win or lose screen looks like. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/world/colors.h"

/* Paints the screen as a palette entry for each pixel of the test screen, with the instruments' font. */
void title_screen_paint(const TitleScreen *title_screen, const Font *font, uint8_t *pixels);
/* Fills in the colours of those entries. */
void title_screen_colors(Colors *colors, const World *world, const TitleScreen *title_screen);
