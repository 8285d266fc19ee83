/* track_panel.h: editing a track point by point. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Starts the tool that edits a track point by point. */
void open_track_panel(Editor *editor, RecordRef ref);
