/* hint.h: the word that says what activating the object under the pointer would do. */
#pragma once

#include "easel.h"

/* Notes where the pointer is. */
void hint_aim(Game *game, const GameInput *input);
/* Paints the hint, if there is one. */
void hint_paint(Easel *easel);
