/* edit_panel.h: moving, sizing and turning by buttons and keys. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Edit object: change the size, position and points of the selected object. */
void object_edit(Editor *editor);
