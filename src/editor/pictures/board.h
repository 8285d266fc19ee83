/* board.h: the part of the pixel editor that is drawn on. */
#pragma once

#include "drawing.h"

/* Shows the cel enlarged, and works the tool. The right button takes a colour, the wheel zooms, and the
 * middle button pans. */
void board_run(Ui *ui, Rect rect, Drawing *drawing);
