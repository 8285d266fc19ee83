/* controls_page.h: the list of controls. */
#pragma once

#include "vrstudio/game/session.h"

/* Draws the page. */
void controls_page_draw(Session *session);
