/* snippets.h: what F1 to F10 insert. */
#pragma once

#include "script_state.h"

/* The buttons F1 to F10, and their keys. */
void script_function_keys(ScriptEditor *script, Rect rect);
