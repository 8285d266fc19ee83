/* text_input.h: typing and pointing in the text. */
#pragma once

#include "script_state.h"

/* The text as a widget. Returns whether it has the keyboard. */
bool text_widget(ScriptEditor *script, Rect rect);
/* Replaces the selection, or says why not. */
void script_insert(ScriptEditor *script, const char *text);
