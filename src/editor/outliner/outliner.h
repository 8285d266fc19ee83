/* outliner.h: the side pane that lists all that is in the world, as a tree. */
#pragma once

#include "../shell/pane.h"

/* Returns the pane, which owns its state. */
Pane outliner_new(void);
