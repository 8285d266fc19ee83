/* area_colors.h: mixing an area's palette and patterns. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Area colors: change the colors that this area's shades are made of. */
void edit_area_colors(Editor *editor);
