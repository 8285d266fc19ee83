/* attributes.h: the Attributes dialog. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Attributes: type the object's name, position, size and status. */
void object_attributes(Editor *editor);
