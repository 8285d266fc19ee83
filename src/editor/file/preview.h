/* preview.h: small pictures of worlds that are not in the editor. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/world/world.h"

enum { PREVIEW_WIDTH = 320, PREVIEW_HEIGHT = 240 };

/* Paints the whole of a piece from a little above, so many degrees round from its front. */
void preview_piece(const World *piece, int32_t turn, uint32_t *pixels);
/* Paints the test screen as a game begins; nothing if a script has an error. */
void preview_game(const World *world, const Font *font, uint32_t *pixels);
