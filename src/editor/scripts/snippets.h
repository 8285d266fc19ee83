/* snippets.h: what F1 to F10 insert. */
#pragma once

#include "script_state.h"

/* The buttons F1 to F10, and their keys. Without `has_keys` only a click works them. */
void script_function_keys(ScriptEditor *script, Rect rect, bool has_keys);
