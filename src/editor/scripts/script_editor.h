/* script_editor.h: the text editor for conditions, animators and procedures. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Opens the script of an object, animator or condition for typing, with the cursor on a line; 0 means the
 * end. It goes to the script pane if that is showing, so a dialog that stays open calls script_dialog_open.
 */
void script_editor_open(Editor *editor, RecordRef ref, int line);
/* Inserts an animator or condition and opens it likewise. */
void script_editor_create(Editor *editor, RecordRef ref, const void *record);
