/* text_box.h: the text over its line of status, with help in the hint line. */
#pragma once

#include "script_state.h"

/* Lays it out in any rectangle. `keys` ends the hint, and says how to leave. */
void script_text_box(ScriptEditor *script, Rect rect, const char *keys);
