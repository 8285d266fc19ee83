/* entrances.h: adding, changing and visiting entrances. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Create entrance: add an entrance at the present view. */
void create_entrance(Editor *editor);
/* Edit entrance: change an entrance's name, position and rotation. */
void edit_entrance(Editor *editor);
/* Delete entrance: delete an entrance of this area. */
void delete_entrance(Editor *editor);
/* Goto entrance: stand at an entrance of this area. */
void goto_entrance(Editor *editor);
/* Opens the dialog of the entrance that is referred to. */
void open_entrance_dialog(Editor *editor, RecordRef ref);
