/* areas.h: adding, deleting and visiting areas. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Create area: add an area with a floor and an entrance. */
void create_area(Editor *editor);
/* Adds a copy of the area in view, with all that is in it, and goes there. */
void duplicate_area(Editor *editor);
/* Edit area: change an area's name, scale, horizon and contents. */
void edit_area(Editor *editor);
/* Delete area: delete an area and all that is in it. */
void delete_area(Editor *editor);
/* Goto area: go to another area. */
void goto_area(Editor *editor);
/* Goes to the area that is referred to. */
void go_to_area(Editor *editor, RecordRef ref);
/* Goes to GLOBALS_AREA, and makes it first if the world has none. */
void goto_globals(Editor *editor);
/* Atmosphere: set this area's fog, light and far limit. */
void edit_atmosphere(Editor *editor);
