/* cut_opening.h: doorways and windows. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Cut opening: drag a doorway or a window on a wall. */
void tool_cut_opening(Editor *editor);
