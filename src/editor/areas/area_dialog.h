/* area_dialog.h: the dialog of Edit area. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Opens the dialog of the area that is referred to. */
void open_area_dialog(Editor *editor, RecordRef ref);
