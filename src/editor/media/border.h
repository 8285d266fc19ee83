/* border.h: Load border. */
#pragma once

#include "vrstudio/editor/editor.h"

#define PICTURE_EXTENSIONS \
    ".png .gif .jpg .jpeg .bmp .pcx .lbm .bbm .iff .ilbm .neo .pi1 .pi2 .pi3 .pc1 .pc2 .pc3"

/* Load border: use a picture as the border of the test screen. */
void load_border(Editor *editor);
