/* script_commands.h: the commands that lead to the text editor. `kind` is that of a condition or of an
 * animator. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Condition: say what the object does when shot, activated or touched. */
void edit_object_condition(Editor *editor);
/* Adds one and opens it. */
void create_script(Editor *editor, int kind, Button button);
/* Asks which to open. */
void edit_script(Editor *editor, int kind, Button button);
/* Asks which to delete. */
void delete_script(Editor *editor, int kind, Button button);

/* Deletes an animator, condition or procedure, after asking if anything needs it. */
void delete_script_at(Editor *editor, RecordRef ref);
