/* link_doorway.h: joining doors in two areas. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Link doorway: join a door here to one in another area, with entrances and conditions. */
void tool_link_doorway(Editor *editor);
