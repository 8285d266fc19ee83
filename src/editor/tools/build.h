/* build.h: the commands of the TOOLS menu that are for building. All they make is ordinary objects
 * and FCL. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/editor/editor.h"

void tool_draw(Editor *editor);
void tool_hollow(Editor *editor);
void tool_cut_opening(Editor *editor);
/* There must be a selection. */
void tool_repeat(Editor *editor);
void tool_link_doorway(Editor *editor);
void tool_preview(Editor *editor);

/* There must be a selection to cut or copy. */
void clipboard_cut(Editor *editor);
void clipboard_copy(Editor *editor);
void clipboard_paste(Editor *editor);

void tool_box_select(Editor *editor);
/* Gives the selection that Restraint, or takes it away if all of it has it. */
void restrain_selection(Editor *editor, int restraint, Button button);
/* Whether anything, in any area, is hidden or locked. */
bool has_restraints(const Editor *editor);
void lift_restraints(Editor *editor);

void tool_orbit(Editor *editor);
/* Opens or leaves the plan, or if `plan` is 0 the side view. */
void toggle_chart(Editor *editor, int plan, Button button);
