/* screen.h: one pass over the main screen, for an event or for painting. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Lays out the screen and all that is open on it, for an event, for painting the pixels, or for neither. */
void screen_pass(Editor *editor, const Event *event, uint32_t *pixels);
/* Runs the command whose key the event presses, if there is one, and takes the event. */
void screen_command_key(Editor *editor);
/* Shares out the screen, as each pass begins by doing. */
void screen_lay_out(Editor *editor);
