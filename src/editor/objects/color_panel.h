/* color_panel.h: painting faces. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Color: paint faces. */
void object_color(Editor *editor);
/* Pictures: look after the world's pictures, and choose one to paint with. */
void edit_pictures(Editor *editor);
/* Adds a dropped picture to the world and puts it on the brush; false if the panel is not what is open. */
bool color_panel_take_dropped(Editor *editor, const char *path);
