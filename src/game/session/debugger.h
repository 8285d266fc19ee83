/* debugger.h: the designer's panel of variables and scripts. */
#pragma once

#include "vrstudio/game/session.h"

/* Notes which variables have changed. */
void debugger_update(Session *session);
/* Draws the panel. */
void debugger_draw(Session *session);
