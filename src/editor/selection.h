/* selection.h: the objects, or the one entrance, that commands act on. They are in the area in view. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/place.h"

typedef struct {
    Numbers objects;  /* ids, in the order of choosing; all exist */
    bool on_entrance; /* only if there are no objects */
    int32_t entrance;
} Selection;

void editor_select_none(Editor *editor);
/* Selects that object alone. */
void editor_select(Editor *editor, int32_t id);
/* Selects those objects; the list is copied. */
void editor_select_all(Editor *editor, const Numbers *ids);
/* Adds the object to the selection, or takes it out. */
void editor_toggle_selected(Editor *editor, int32_t id);
void editor_select_entrance(Editor *editor, int32_t id);

/* Whether any object is selected. */
bool editor_has_selection(const Editor *editor);
/* Whether any object or entrance is. */
bool editor_has_target(const Editor *editor);
/* Returns the object last selected, borrowed until the world changes, or NULL. */
const Object *editor_selected(const Editor *editor);
/* Returns the place of that object, or of the selected entrance; its index is -1 if there is neither. */
Place editor_selected_place(const Editor *editor);
/* Returns the indices, rising, of the selected objects and of all within those that are groups, for
 * ARRAY_FREE. */
Numbers editor_selected_indices(const Editor *editor);
/* Finds the box around those objects, or the entrance's figure; false if nothing with a shape is selected. */
bool editor_selected_bounds(const Editor *editor, Box *bounds);

/* Whether the object with that id in the area in view, or anything within it, is locked. */
bool editor_is_locked(const Editor *editor, int32_t id);

/* Drops from the selection whatever no longer exists. */
void selection_prune(Editor *editor);
