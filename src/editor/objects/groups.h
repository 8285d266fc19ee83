/* groups.h: making and changing groups. */
#pragma once

#include "vrstudio/editor/editor.h"

/* The selected object must be a group. */
void object_edit_group(Editor *editor);
/* Makes a group of the selection, or if fewer than two are selected asks which objects it is to hold. */
void group_create(Editor *editor);
