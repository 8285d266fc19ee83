/* near_miss.h: a piece that is let go near the guide's mark goes onto it. A step of the grid is only a few
 * pixels on the plan, and a door that is one step out lies under the wall, where it cannot be taken again. */
#pragma once

#include "vrstudio/editor/editor.h"

/* For the pass in which a button comes up. The drag and the mending are one step of undo. */
void near_miss_mend(Editor *editor);
