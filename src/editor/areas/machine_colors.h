/* machine_colors.h: the four colours of an 8-bit area. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Area colors, where they are a machine's. */
void edit_machine_colors(Editor *editor);
