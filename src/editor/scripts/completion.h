/* completion.h: a list under the cursor of the names that the word being typed may become. */
#pragma once

#include "script_state.h"

/* While names are offered, takes Tab, Up, Down, Esc and a click on one. `rect` is that of the text widget,
 * which gets the event afterwards. */
void completion_take_event(ScriptEditor *script, Rect rect);
/* Offers names if a word has just been typed, or else puts them away if anything has changed; and paints
 * them. */
void completion_follow(ScriptEditor *script, Rect rect, bool typed, bool focused);
