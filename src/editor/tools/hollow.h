/* hollow.h: making a room of a cuboid. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Hollow: turn a cuboid into floor, walls and ceiling. */
void tool_hollow(Editor *editor);
