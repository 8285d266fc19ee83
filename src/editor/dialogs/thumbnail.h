/* thumbnail.h: small pictures of worlds that are not in the editor. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/world/world.h"

enum { THUMBNAIL_WIDTH = 320, THUMBNAIL_HEIGHT = 240 };

/* Paints the whole of a piece from a little above, so many degrees round from its front. */
void thumbnail_of_piece(const World *piece, const Font *font, int32_t turn, uint32_t *pixels);
/* Paints the test screen as a game begins; nothing if a script has an error. */
void thumbnail_of_game(const World *world, const Font *font, uint32_t *pixels);
