/* object_commands.h: the OBJECT menu. Create, Select and Color need no selection. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/parts.h"

void object_create(Editor *editor);
void object_choose(Editor *editor);
void object_edit(Editor *editor);
void object_delete(Editor *editor);
void object_copy(Editor *editor);
void object_attributes(Editor *editor);
void object_color(Editor *editor);
/* The selected object must be a group. */
void object_edit_group(Editor *editor);

/* Makes a group of the selection, or if fewer than two are selected asks which objects it is to hold. */
void group_create(Editor *editor);
/* Adds an object to the area in view under a free number, as one step, and selects it. A refusal is shown. */
bool object_add(Editor *editor, Object object);
/* Adds copies of a piece to the area in view, each a further offset on, as one step, and selects them. */
bool objects_put(Editor *editor, const World *piece, Placing placing, int copies, Error *err);
/* Deletes the selection, and the animators and tracks that only it has, once it is on the clipboard. */
void object_cut_out(Editor *editor);
/* Removes the objects at those indices, which rise, and takes them out of groups and lists of globals. */
void objects_remove(Edit *edit, int32_t area, const Numbers *indices);
/* Shades an object from light to dark in the area's colours that are most like a standard shade. */
void shade_new_object(const Editor *editor, Object *object, uint8_t standard);
