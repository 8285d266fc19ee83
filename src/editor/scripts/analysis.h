/* analysis.h: what the text being typed refers to, and what is wrong with it. */
#pragma once

#include "script_state.h"

/* Returns the name that the designer or the system has given a thing, or "". */
const char *referent_name(const World *world, Referent referent);
/* Shows the text in the world, and works out the problems, references and notes again. */
void script_analyse(ScriptEditor *script);
/* Respells in a text that is not yet stored whatever has been renamed since it was analysed. */
void script_follow_renames(ScriptEditor *script);
/* Whether the text differs from the one that was last stored. */
bool script_is_changed(const ScriptEditor *script);
/* Returns the reference whose number or name the cursor touches, or NULL. */
const Reference *script_reference_at_cursor(const ScriptEditor *script);
