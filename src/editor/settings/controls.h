/* controls.h: the game's keys and screen buttons. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Controls: set the keys and screen buttons of the game. */
void edit_controls(Editor *editor);
