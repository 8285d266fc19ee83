/* text_paint.h: how the text is shown. A cell is one character wide, and notes take up cells too. */
#pragma once

#include "script_state.h"

/* Returns the part of the widget that is right of the line numbers. */
Rect script_text_area(const ScriptEditor *script, Rect rect);
/* Breaks the lines into rows that fit the area, between words where it can. The next four go by those. */
void script_wrap(ScriptEditor *script, Rect area);
/* Returns the row in which an offset is shown. */
int script_row_at(const ScriptEditor *script, int offset);
/* Returns the first row of a line, counted from 1. */
int script_row_of_line(const ScriptEditor *script, int line);
/* Returns the cell of its row in which an offset is shown. */
int script_cell_of(const ScriptEditor *script, int offset);
/* Returns the offset that is shown in a cell of a row, or the nearest. */
int script_offset_at(const ScriptEditor *script, int row, int cell);
/* Paints the text, its line numbers and its problems. */
void script_paint_text(const ScriptEditor *script, Rect rect, bool focused);
