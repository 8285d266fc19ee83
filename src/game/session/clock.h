/* clock.h: playing frames as time passes. */
#pragma once

#include "vrstudio/game/session.h"

/* Whether time passes in the game. */
bool clock_is_running(const Session *session);
/* Plays to the end of a frame at once, unless it is one that goes on and on. */
void clock_step(Session *session);
/* Gets ready for the game to be replaced by a saved one. */
void clock_cut(Session *session);
/* Returns how far the display is from the game's picture before to its latest, up to MOMENT_LATEST. */
int32_t clock_moment(const Session *session);
