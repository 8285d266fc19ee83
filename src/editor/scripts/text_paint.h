/* text_paint.h: how the text is shown. A cell is one character wide, and notes take up cells too. */
#pragma once

#include "script_state.h"

/* Returns the part of the widget that is right of the line numbers. */
Rect script_text_area(const ScriptEditor *script, Rect rect);
/* Returns the cell of its line in which an offset is shown. */
int script_cell_of(const ScriptEditor *script, int offset);
/* Returns the offset that is shown in a cell of a line, or the nearest. */
int script_offset_at(const ScriptEditor *script, int line, int cell);
/* Paints the text, its line numbers and its problems. */
void script_paint_text(const ScriptEditor *script, Rect rect, bool focused);
