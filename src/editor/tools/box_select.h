/* box_select.h: selecting by a dragged rectangle. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Box select: select all that is within a dragged rectangle. */
void tool_box_select(Editor *editor);
/* Selects all in the area but its floor, and what is hidden or locked. */
void select_all_objects(Editor *editor);
