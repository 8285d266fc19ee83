/* free_bytes.h: how much room a 1991 DOS world has left, as the original showed, and how many errors it has.
 */
#pragma once

#include "vrstudio/editor/editor.h"

/* Paints them at the right end of the information bar, if the world is of that edition, and returns the rest.
 */
Rect free_bytes_run(Editor *editor, Rect bar);
