/* scale.h: making the selection larger or smaller in proportion. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Asks for a percentage, and shows the selection at that size meanwhile. */
void tool_scale(Editor *editor);
