/* screen.h: the main screen. From the top: menu line, view, information bar, icon band, shortcuts, hints. */
#pragma once

#include "../commands.h"

enum { MENU_LINE_HEIGHT = 20, BAND_HEIGHT = 76, HINT_LINE_HEIGHT = 15 };

/* Lays out the screen and all that is open on it, for an event, for painting the pixels, or for neither. */
void screen_pass(Editor *editor, const Event *event, uint32_t *pixels);
/* Paints the information bar anew for a dialog of that height. Numbers are yellow and what follows a tab is
 * white. */
void screen_inform(Editor *editor, int32_t dialog_height, const char *text);

/* Appends a point as the information bar shows it: "  POS: 4000,0290,4000". */
void info_bar_point(const char *label, Vec3 point, Text *out);

/* The parts of a pass. */
void menu_line_run(Editor *editor);
void info_bar_run(Editor *editor, Rect rect);
void info_bar_paint(Editor *editor, Rect rect, const char *text);
void icon_band_run(Editor *editor, Rect rect);
void shortcuts_run(Editor *editor, Rect rect);
/* Runs the command whose key the event presses, if there is one, and takes the event. */
void screen_command_key(Editor *editor);
