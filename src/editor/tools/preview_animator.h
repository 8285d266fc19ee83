/* preview_animator.h: running an animator in the view. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Preview: run an animator in the view, and draw its path. */
void tool_preview(Editor *editor);
