/* names_used_by.h: Names and Used by. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Names: name the variables, the animators and all else that scripts refer to. */
void choose_to_name(Editor *editor);
/* Used by: list what refers to an object, area, entrance, animator or variable. */
void choose_for_uses(Editor *editor);
