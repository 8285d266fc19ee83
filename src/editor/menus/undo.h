/* undo.h: Undo and Redo as commands. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Undo: take back the last change. */
void undo_command(Editor *editor);
/* Redo: redo, by the key that many programs use. */
void redo_command(Editor *editor);
