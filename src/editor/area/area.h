/* area.h: the commands of the AREA menu that concern areas, their colours and their entrances. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/place.h"

void create_area(Editor *editor);
void edit_area(Editor *editor);
void delete_area(Editor *editor);
void goto_area(Editor *editor);
/* Goes to the area at the place. */
void go_to_area(Editor *editor, Place place);
/* Goes to GLOBALS_AREA, and makes it first if the world has none. */
void goto_globals(Editor *editor);
void edit_area_colors(Editor *editor);
void edit_atmosphere(Editor *editor);

void create_entrance(Editor *editor);
void edit_entrance(Editor *editor);
void delete_entrance(Editor *editor);
void goto_entrance(Editor *editor);

/* Each opens the dialog of the record at the place. */
void open_area_dialog(Editor *editor, Place place);
void open_entrance_dialog(Editor *editor, Place place);
/* Area colors, where they are a machine's. */
void edit_machine_colors(Editor *editor);
