/* script_editor.h: the text editor for conditions, animators and procedures. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Opens the script of an object, animator or condition, with the cursor on a line; 0 means the end. */
void script_editor_open(Editor *editor, RecordRef ref, int line);
/* Inserts an animator or condition and opens it. Accepting is then one step of undo, and cancelling none. */
void script_editor_create(Editor *editor, RecordRef ref, const void *record);
