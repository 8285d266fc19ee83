/* screen.h: the main screen. One pass lays it out, for an event or for painting. */
#pragma once

#include "../commands.h"

/* Lays out the screen and all that is open on it, for an event, for painting the pixels, or for neither. */
void screen_pass(Editor *editor, const Event *event, uint32_t *pixels);

/* The parts of a pass. */
void menu_line_run(Editor *editor);
void info_bar_run(Editor *editor, Rect rect);
void icon_band_run(Editor *editor, Rect rect);
void shortcuts_run(Editor *editor, Rect rect);
/* Runs the command whose key the event presses, if there is one, and takes the event. */
void screen_command_key(Editor *editor);
