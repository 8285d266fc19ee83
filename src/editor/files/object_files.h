/* object_files.h: objects and groups in files of their own. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Asks for a file, and saves the selection in it. */
void piece_save_command(Editor *editor);
/* Asks for a file, and places what it holds. */
void piece_load_command(Editor *editor);
/* Adds the piece to the area, in view and on the grid, as one step of undo, and selects it. */
bool piece_place(Editor *editor, const World *piece, Error *err);
