/* snippets.h: what F1 to F10 insert. */
#pragma once

#include "script_state.h"

/* Beside the view F5 is TEST, and during that all the function keys are the game's. */
typedef enum { SNIPPET_KEYS_ALL, SNIPPET_KEYS_BUT_F5, SNIPPET_KEYS_NONE } SnippetKeys;

/* The buttons F1 to F10, and their keys. */
void script_function_keys(ScriptEditor *script, Rect rect, SnippetKeys keys);
