/* script_topic.h: what to look up in the manual for a place in a script. */
#pragma once

#include "script_state.h"

/* Returns the variable at that offset, or else the command whose word or brackets it is in, or else the
 * editor. */
Topic script_topic(const ScriptEditor *script, int offset);
