/* insight.h: the commands that explain a world, and those that take it elsewhere. */
#pragma once

#include "vrstudio/editor/editor.h"

/* catalog.c */
void choose_to_name(Editor *editor);
void choose_for_uses(Editor *editor);

/* searches.c */
void find_in_scripts(Editor *editor);
void list_problems(Editor *editor);

/* map.c */
void show_map(Editor *editor);

/* exports.c */
void save_view_picture(Editor *editor);
void export_area(Editor *editor);
