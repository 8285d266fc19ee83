/* actions.h: what can be done to the outliner's rows. An index is of one that exists. */
#pragma once

#include "outliner_state.h"
#include "vrstudio/editor/editor.h"

/* Selects it, in its own area. With Ctrl an object joins or leaves the selection, and with Shift the objects
 * from the anchor to here are selected. */
void outliner_choose(Editor *editor, Outliner *outliner, int index, Modifiers modifiers);
/* Goes to it: flies to what has a place, and opens a script or a track. */
void outliner_visit(Editor *editor, Outliner *outliner, int index);
/* Puts the selection in that group, or beside that object, or for an area's row in no group. */
void outliner_drop(Editor *editor, Outliner *outliner, int index);
/* Deletes the selected track or script. Objects and entrances have the Delete command. */
void outliner_delete_record(Editor *editor);
/* Starts to type its name in place. */
void outliner_begin_renaming(Editor *editor, Outliner *outliner, int index);
/* Stores that name, as one step. */
void outliner_end_renaming(Editor *editor, Outliner *outliner);
/* Scrolls as little as will show it. */
void outliner_scroll_to(Outliner *outliner, int index);
