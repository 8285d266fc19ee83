/* test_run.h: TEST. The game plays a copy of the design, and is given a new copy whenever that is changed. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/game/game.h"

/* Starts TEST, or opens the first script that has an error at that line. It starts from where the designer
 * stands if `here`, or if Shift is down; otherwise from the world's start. */
void test_start(Editor *editor, int here, Button button);
/* Gives the game any change to the design. Leaves TEST if the player has chosen to, and shows the line of any
 * script that stopped the game. */
void test_follow(Editor *editor);
/* Leaves TEST, if it is running. */
void test_stop(Editor *editor);
/* Opens a script of the design at a problem. */
void test_show_problem(Editor *editor, const GameProblem *problem);
/* Returns where the design has a record of the world that is played; the index is -1 if it is gone. */
RecordRef test_ref_in_design(const Editor *editor, RecordRef ref);

/* Whether TEST is running without the panes: after F11, or because none is showing. */
bool test_fills_screen(const Editor *editor);
/* F11: gives the whole screen to the game, or else to the editor, or takes it back. */
void toggle_full_screen(Editor *editor);

/* Puts the view back to the start, and every object to its initial status. */
void reset_to_start(Editor *editor);
