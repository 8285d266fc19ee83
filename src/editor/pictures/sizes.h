/* sizes.h: the pixel editor's two small dialogs. The drawing must outlast them. */
#pragma once

#include "drawing.h"

/* Asks for a new width and height. */
void ask_for_size(Shell *shell, Drawing *drawing);
/* Asks into how many frames to cut a sheet of them. */
void ask_for_cut(Shell *shell, Drawing *drawing);
