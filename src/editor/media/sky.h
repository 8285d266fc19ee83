/* sky.h: an area's sky picture. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Sky picture: put a panorama or a six-sided picture behind this area. */
void edit_sky(Editor *editor);
