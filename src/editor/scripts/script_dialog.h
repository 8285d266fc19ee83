/* script_dialog.h: the text editor as a dialog, whose text is a transaction until it is accepted. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Opens a script over any other dialogs, with the cursor on a line; 0 means the end. */
void script_dialog_open(Editor *editor, RecordRef ref, int line);
/* Opens one that has been added since the world had that version. Accepting is then one step of undo, and
 * cancelling none. */
void script_dialog_open_new(Editor *editor, RecordRef ref, int64_t before);
