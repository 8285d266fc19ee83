/* find_problems.h: Find, Problems and the other lists of findings. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/check.h"
#include "vrstudio/world/references.h"

/* Find: search every script. */
void find_in_scripts(Editor *editor);
/* Problems: list what is wrong with the world. */
void list_problems(Editor *editor);
/* Opens it on the refusals and differences of a row of `vintages`. */
void list_vintage_problems(Editor *editor, const char *title, int row);
/* Opens it on what refers to a thing. */
void list_uses(Editor *editor, Referent subject);
/* Opens it on the warnings about a piece just put down, if there are any, and takes them over. */
void list_loose_ends(Editor *editor, Problems problems);
