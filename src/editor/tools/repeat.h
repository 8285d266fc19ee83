/* repeat.h: rows of copies. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Repeat: copy the selection many times, for stairs, fences and battlements. */
void tool_repeat(Editor *editor);
