/* clipboard.h: Cut, Copy and Paste. */
#pragma once

#include "vrstudio/editor/editor.h"

/* Cut: move the selection to the clipboard. */
void clipboard_cut(Editor *editor);
/* Copy to clipboard: copy the selection, for another area or another editor. */
void clipboard_copy(Editor *editor);
/* Paste: put down the objects that are on the clipboard. */
void clipboard_paste(Editor *editor);
