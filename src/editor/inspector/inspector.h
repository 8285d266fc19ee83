/* inspector.h: the side pane with the fields of whatever is selected. */
#pragma once

#include "../shell/pane.h"

/* Returns the pane, which owns its state. */
Pane inspector_new(void);
