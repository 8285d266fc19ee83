/* script.h: the text editor for conditions and animators, and the commands that lead to it. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/references.h"

/* Opens the script of an object, animator or condition, with the cursor on a line; 0 means the end. */
void script_editor_open(Editor *editor, Place place, int line);
/* Inserts an animator or condition and opens it. Accepting is then one step of undo, and cancelling none. */
void script_editor_create(Editor *editor, Place place, const void *record);

/* Returns the name that the designer or the system has given a thing, or "". */
const char *referent_name(const World *world, Referent referent);
/* Opens a dialog that names a thing, or says that it is missing. */
void name_referent(Editor *editor, Referent referent);

/* The rows of the menus. `kind` is RECORD_GENERAL_CONDITION, RECORD_AREA_CONDITION or RECORD_ANIMATOR. */
void edit_object_condition(Editor *editor);
void create_script(Editor *editor, int kind, Button button);
void edit_script(Editor *editor, int kind, Button button);
void delete_script(Editor *editor, int kind, Button button);
