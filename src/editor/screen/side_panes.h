/* side_panes.h: the frames of the outliner, the inspector and the script pane, and which has the keyboard. */
#pragma once

#include "../shell/shell.h"

/* Lays out each that is showing, in a layer of its own. */
void side_panes_run(Editor *editor, bool active);
/* Whether the event is a key that is only for the pane that has the keyboard, used there or not. */
bool side_panes_own_key(const Shell *shell);
