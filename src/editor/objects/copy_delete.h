/* copy_delete.h: choosing, copying and deleting objects. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/world/pieces.h"

/* Select object: choose an object from a list; Tab takes the next. */
void object_choose(Editor *editor);
/* Delete object: delete what is selected. */
void object_delete(Editor *editor);
/* Copy: duplicate what is selected, with its animators. */
void object_copy(Editor *editor);
/* Adds copies of a piece to the area in view, each a further offset on, as one step, and selects them. */
bool objects_put(Document *document, const World *piece, Placing placing, int copies, Error *err);
/* Deletes the selection, and the animators and tracks that only it has, once it is on the clipboard. */
void object_cut_out(Editor *editor);
/* Removes the objects at those indices, which rise, and takes them out of groups and lists of globals. */
void objects_remove(Edit *edit, int32_t area, const Numbers *indices);
