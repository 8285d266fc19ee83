/* row.h: one row of the outliner: where its parts are, how it looks, and its switches to hide and lock. */
#pragma once

#include "../shell/shell.h"
#include "outline.h"

typedef struct {
    Rect arrow, icon, text, mark, hide, lock;
} RowParts;

/* Shares out a row's rectangle. */
RowParts row_parts(Rect rect, int depth);
/* Whether the row's record is selected, or is the area in view while nothing is. */
bool row_is_selected(const Document *document, RecordRef ref);
/* Paints it. An open lock shows only if it is selected or `pointed` at. */
void row_paint(Shell *shell, Rect rect, const OutlineRow *row, bool pointed);
/* Hides or locks the record and all within it, or if they all are so already, frees them. */
void row_toggle(Document *document, RecordRef ref, HideLock how);
