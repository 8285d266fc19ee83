/* make_game.h: Make. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Make: make a game that runs by itself, as a web page or a program. */
void make_world(Editor *editor);
