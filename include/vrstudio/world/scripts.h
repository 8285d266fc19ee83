/* scripts.h: where a world keeps its FCL: in objects, animators, procedures and conditions. */
#pragma once

#include "vrstudio/fcl/code.h"
#include "vrstudio/world/edit.h"

typedef struct {
    RecordRef ref;
    const char *text; /* borrowed until the world next changes */
} ScriptText;

typedef ARRAY(ScriptText) ScriptTexts;

/* Returns the language that the world's scripts are written in. */
const Language *world_language(const World *world);
/* Returns every script that is not empty, the general conditions first; release it with ARRAY_FREE. */
ScriptTexts world_scripts(const World *world);
/* Returns the script of the record that is referred to; "" if it has none. */
const char *script_text(const World *world, RecordRef ref);
/* Stores a copy of the text as the script of the record that is referred to. */
void script_store(Edit *edit, RecordRef ref, const char *text);
/* As edit_commit, but first adds to the edit whatever keeps each name in a script meaning what it did. A
 * record that is renamed is respelt, as its number if it now has no name. A new name that scripts would
 * confuse with another is refused; but where a new record merely has the name of an old one, they say which
 * they mean. */
bool scripts_commit(Edit *edit, Error *err);
