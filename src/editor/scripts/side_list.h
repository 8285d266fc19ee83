/* side_list.h: the numbers that a script can use, and their names. */
#pragma once

#include "script_state.h"

/* Opens a dialog that names a thing, or says that it is missing. */
void name_referent(Editor *editor, Referent referent);
/* A list has a row for each record of a kind; but for every variable, named or not, the designer's first. */
int listed_count(const World *world, RecordRef list);
Referent listed_referent(const World *world, RecordRef row);
/* Appends the row's number and name. */
void listed_write(const World *world, RecordRef row, Text *out);

/* Gives the name to a variable that nothing uses yet, or to a new and empty procedure. */
void make_named(ScriptEditor *script, RecordKind kind, const char *name);
/* The list as a widget. */
void script_list_widget(ScriptEditor *script, Rect rect);
