/* pixel_editor.h: the dialog in which a picture is drawn and animated. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/bitmap.h"

/* Opens it on a copy of the picture. OKAY puts that in the world under its id, as one step. */
void pixel_editor_open(Editor *editor, const Bitmap *bitmap);
/* Loads a dropped file into the frame; false if the pixel editor is not the top dialog. */
bool pixel_editor_take_dropped(Editor *editor, const char *path);
