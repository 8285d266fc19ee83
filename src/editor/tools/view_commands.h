/* view_commands.h: hiding, locking, orbiting, and views without perspective. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"

/* Gives the selection that HideLock, or takes it away if all of it has it. */
void hide_or_lock_selection(Editor *editor, int hide_lock, Button button);
/* Whether anything, in any area, is hidden or locked. */
bool any_hidden_or_locked(const Document *document);
/* Show, unlock all: bring back all that is hidden or locked. */
void show_and_unlock_all(Editor *editor);
/* Orbit: drag to go round the selection, as the middle button does. */
void tool_orbit(Editor *editor);
/* Opens or leaves the plan, or if `plan` is 0 the side view. */
void toggle_ortho_view(Editor *editor, int plan, Button button);
