/* test_run.h: TEST. The game reads the design and never writes to it. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Starts TEST, or opens the first script that has an error at that line. It starts from where the designer
 * stands if `here`, or if Shift is down; otherwise from the world's start. */
void test_start(Editor *editor, int here, Button button);
/* Leaves TEST if the player has chosen to, and shows the line of any script that stopped the game. */
void test_follow(Editor *editor);
/* Leaves TEST, if it is running. */
void test_stop(Editor *editor);
/* Puts the view back to the start, and every object to its initial status. */
void reset_to_start(Editor *editor);
