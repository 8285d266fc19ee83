/* guide.h: the guided first game on the screen: a strip of words, and marks that point at the place. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Lays out the strip, as a layer over the main screen's and under the menus. */
void guide_run(Editor *editor);
/* Paints the marks over all else, once that has been laid out. */
void guide_point(Editor *editor);
