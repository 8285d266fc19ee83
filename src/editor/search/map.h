/* map.h: the areas and the ways between them. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Map: show the areas and the GOTOs between them. */
void show_map(Editor *editor);
