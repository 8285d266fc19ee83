/* controls.h: keys and buttons. */
#pragma once

#include "vrstudio/game/game.h"

/* Notes the keys and buttons that have been let go. */
void controls_release(Game *game);
/* Each returns the actions that it asks for in this frame. */
uint64_t controls_read_mouse(Game *game);
uint64_t controls_read_keys(Game *game);
/* Does one action. */
void controls_act(Game *game, Action action);
/* Sets the engine's V15. */
void controls_report_key(Game *game);
/* Makes the keys that are held do nothing until they are pressed again. */
void controls_forget_keys(Game *game);
