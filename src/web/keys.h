/* keys.h: the browser's names for keys. */
#pragma once

#include "vrstudio/base/event.h"

/* Returns the key in the place that a KeyboardEvent's `code` names, or KEY_NONE. */
Key key_from_code(const char *code);
