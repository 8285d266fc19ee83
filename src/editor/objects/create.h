/* create.h: new objects. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"

/* Create object: add a shape, a sensor or a group. */
void object_create(Editor *editor);
/* Adds an object to the area in view under a free number, as one step, and selects it. A refusal is shown. */
bool object_add(Editor *editor, Object object);
/* Shades an object from light to dark in the area's colours that are most like a standard shade. */
void shade_new_object(const Document *document, Object *object, uint8_t standard);
