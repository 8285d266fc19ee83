/* info_bar.h: what the information bar says. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Paints the bar. */
void info_bar_run(Editor *editor, Rect rect);
