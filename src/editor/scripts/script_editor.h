/* script_editor.h: the text editor for conditions, animators and procedures. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

typedef enum { IN_PANE, IN_DIALOG } ScriptPlace;

/* Opens the script of an object, animator or condition for typing, with the cursor on a line; 0 means the
 * end. If it goes to the pane, a dialog that called this must close. */
ScriptPlace script_editor_open(Editor *editor, RecordRef ref, int line);
/* Inserts an animator or condition and opens it likewise. */
void script_editor_create(Editor *editor, RecordRef ref, const void *record);
