/* color_panel.h: painting faces. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Color: paint faces. */
void object_color(Editor *editor);
