/* layout.h: the main screen, from the top: menu line, view, information bar, icons or a docked pane, hints.
 */
#pragma once

#include "vrstudio/ui/ui.h"

enum { MENU_LINE_HEIGHT = 20, BAND_HEIGHT = 76, HINT_LINE_HEIGHT = 15, SCREEN_EDGE = 2 };

/* Returns the rectangle of a pane of that height: the width of the screen, just above the hint line. */
Rect pane_dock(int32_t height);
/* Returns the rectangle of the information bar, above so many pixels of icons or pane. */
Rect info_bar_rect(int32_t height_below);
/* Paints a line in the manner of the information bar. Numbers are yellow and what follows a tab is white. */
void info_bar_paint(Ui *ui, Rect rect, const char *text);
/* Appends a point as the information bar shows it: "  POS: 4000,0290,4000". */
void info_bar_point(const char *label, Vec3 point, Text *out);
