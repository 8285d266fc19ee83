/* exports.h: the view as a picture, and the area as a model. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Save view as PNG: save a picture of the view, at a size that you choose. */
void save_view_picture(Editor *editor);
/* Export area as OBJ: save the area, with its colors, for other 3D programs. */
void export_area(Editor *editor);
