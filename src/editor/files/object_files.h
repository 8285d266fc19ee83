/* object_files.h: objects and groups in files of their own. */
#pragma once

#include "../dialogs/gallery.h"

/* Asks for a file, and saves the selection in it. */
void piece_save_command(Editor *editor);
/* Asks for a file, and places what it holds. */
void piece_load_command(Editor *editor);
/* Reads the pieces that are built in. The caller frees the list and each one's world. */
GalleryItems library_pieces(void);
/* Whether the world can take them: they are all of the 16-bit Kit. */
bool library_suits(const World *world);
/* Adds the piece to the area, in view and on the grid, as one step of undo, and selects it. */
bool piece_place(Editor *editor, const World *piece, Error *err);
/* As piece_place, and then shows the notes that were made in reading it from that path. */
bool piece_place_loaded(Editor *editor, const World *piece, const char *path, const Text *notes, Error *err);
