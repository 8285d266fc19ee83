/* copy_delete.h: choosing, copying and deleting objects. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/world/pieces.h"

/* Select object: choose an object from a list; Tab takes the next. */
void object_choose(Editor *editor);
/* Delete object: delete what is selected. */
void object_delete(Editor *editor);
/* Whether there is anything for it to delete: an object, an entrance or a track. */
bool can_delete(const Document *document);
/* Copy: duplicate what is selected, with its animators. */
void object_copy(Editor *editor);
/* Adds a piece to the area in view as one step, and selects it. */
bool objects_put(Document *document, const World *piece, Placing placing, Error *err);
/* Ends an edit that has put objects down, if it was `made`, as one step, and selects those added; or else
 * cancels it. Releases the list. */
bool objects_finish_putting(Document *document, Edit *edit, bool made, Numbers *added, Error *err);
