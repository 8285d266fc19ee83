/* safekeeping.h: the game in play is put by for Continue however the program ends. There is one at a time. */
#pragma once

#include "vrstudio/game/session.h"

/* Takes a session into care, and sets memory aside for saving it. */
void safekeeping_begin(Session *session, const World *world);
/* Call it before session_advance. If memory has run short it saves the game, pauses it and says so. */
void safekeeping_watch(void);
/* Puts the game by, or complains, and lets go of the session. */
void safekeeping_end(void);
