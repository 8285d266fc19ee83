/* general.h: the commands of the GENERAL menu that set up the editor and the game. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/place.h"

void edit_preferences(Editor *editor);
void edit_defaults(Editor *editor);
void edit_controls(Editor *editor);
void create_instrument(Editor *editor);
void edit_instrument(Editor *editor);
void set_view_window(Editor *editor);
void edit_world_settings(Editor *editor);
void edit_figure(Editor *editor);
/* `kind` is RECORD_PROCEDURE or RECORD_MESSAGE. */
void edit_numbered(Editor *editor, int kind, Button button);

/* Opens an instrument that exists. */
void open_instrument_dialog(Editor *editor, Place place);
