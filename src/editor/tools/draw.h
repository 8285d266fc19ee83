/* draw.h: drawing shapes on faces. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Draw: drag a base on any face, and pull it up into a cuboid or pyramid. */
void tool_draw(Editor *editor);
