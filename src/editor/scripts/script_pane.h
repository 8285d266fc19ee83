/* script_pane.h: the text editor as a side pane, which shows the script of whatever is selected. */
#pragma once

#include "../shell/pane.h"
#include "vrstudio/world/record_ref.h"

/* Returns the pane, for shell->sides[SIDE_SCRIPT]. */
Pane script_pane_new(void);
/* Selects a record, going to its area if need be, so that the pane shows its script. The cursor goes to a
 * line; 0 leaves it where it was, or at the end. */
void script_pane_show(Editor *editor, RecordRef ref, int line);
/* As script_pane_show, and gives the text the keyboard. */
void script_pane_open(Editor *editor, RecordRef ref, int line);
