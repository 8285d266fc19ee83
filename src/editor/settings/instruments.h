/* instruments.h: the dialog of an instrument. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/record_ref.h"

/* Create instrument: add a number, bar, text or lens to the test screen. */
void create_instrument(Editor *editor);
/* Edit instrument: change or move an instrument. */
void edit_instrument(Editor *editor);
/* Opens an instrument that exists. */
void open_instrument_dialog(Editor *editor, RecordRef ref);
