/* sign.h: the words on a rectangle or quadrilateral. */
#pragma once

#include "band.h"

/* Writes an item's words on as much as shows, within the window, of the surface that is one of its sides. */
void sign_write(Band *band, const Projector *projector, const Font *font, const SceneItem *item, int side,
                int surface, Rect window);
