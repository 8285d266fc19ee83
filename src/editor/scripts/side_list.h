/* side_list.h: the numbers that a script can use, and their names. */
#pragma once

#include "script_state.h"

/* Opens a dialog that names a thing, or says that it is missing. */
void name_referent(Editor *editor, Referent referent);
/* Fills `listed` from the world. */
void script_fill_list(ScriptEditor *script);
/* The list as a widget. */
void script_list_widget(ScriptEditor *script, Rect rect);
