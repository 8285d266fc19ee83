/* menu_line.h: the menus. */
#pragma once

#include "../menus/menu_bar.h"

/* Lays out the headings and any open menu. */
void menu_line_run(Editor *editor);
