/* border.h: Load border. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/formats/picture.h"

/* Load border: use a picture as the border of the test screen. */
void load_border(Editor *editor);
