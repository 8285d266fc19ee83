/* procedures_messages.h: the lists that a world's scripts call on. */
#pragma once

#include "vrstudio/editor/editor.h"

/* `kind` is RECORD_PROCEDURE or RECORD_MESSAGE. */
void edit_procedures_or_messages(Editor *editor, int kind, Button button);
