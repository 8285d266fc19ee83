/* general.h: the commands of the GENERAL menu that set up the editor and the game. */
#pragma once

#include "vrstudio/editor/editor.h"

void edit_preferences(Editor *editor);
void edit_defaults(Editor *editor);
void edit_controls(Editor *editor);
void create_instrument(Editor *editor);
void edit_instrument(Editor *editor);
void set_view_window(Editor *editor);
void edit_world_settings(Editor *editor);
void edit_figure(Editor *editor);
