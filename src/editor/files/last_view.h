/* last_view.h: where the designer stood in each world, kept beside the preferences so that looking around
 * never changes a world's file. It is only a convenience, so a failure is not reported. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Notes the view for the world's file, if it has one. */
void last_view_store(const Editor *editor);
/* Goes to the view that was noted for it, if there is one and its area is still there. */
void last_view_recall(Editor *editor);
