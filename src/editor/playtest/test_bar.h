/* test_bar.h: what stands in the information bar's place during TEST. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Lays out a line on how the game stands, and the buttons that stop, hold and step it. */
void test_bar_run(Editor *editor, Rect rect);
