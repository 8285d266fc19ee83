/* links.h: which areas a GOTO leads to from which. */
#pragma once

#include "vrstudio/world/references.h"

/* By area id, from and then to. ANY_AREA is where a general condition leads from, and where a GOTO leads if a
 * variable chooses the area. A global object leads from each area that shows it. None leads to itself. */
typedef struct {
    bool leads[GLOBALS_AREA + 1][GLOBALS_AREA + 1];
} Links;

/* Returns the world's links, for the caller to free. */
Links *links_new(const World *world);
/* Whether a game starts in the area, or some GOTO may lead there. */
bool links_reach(const Links *links, const World *world, int32_t area);
