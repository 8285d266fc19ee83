/* turn_tool.h: turning the selection to any angle. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Turn: drag the rings, or the pivot. */
void tool_turn(Editor *editor);
