/* keys.h: the browser's names for keys. */
#pragma once

#include "vrstudio/base/event.h"

/* Takes a KeyboardEvent's `code`, and the ASCII character that it typed or 0. The event's `physical` is
 * KEY_NONE if we have no such key. */
Event key_event(bool down, const char *code, char typed, bool shift, bool repeat);
