/* icon_band.h: the icons under the view. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Lays out the icons that move and look. */
void icon_band_run(Editor *editor, Rect rect);
/* Lays out the row of shortcuts beneath them. */
void shortcuts_run(Editor *editor, Rect rect);
