/* view_window.h: placing the view on the test screen. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Set view window: place the 3D view on the test screen. */
void set_view_window(Editor *editor);
