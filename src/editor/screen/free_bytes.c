#include "free_bytes.h"

#include "../shell/layout.h"
#include "../workbench.h"
#include "vrstudio/formats/vintage.h"

#include <stdio.h>

Rect free_bytes_run(Editor *editor, Rect bar)
{
    const Document *document = &editor->document;
    FreeBytes *known = &editor->free_bytes;
    if (document->world.edition != EDITION_DOS || !ui_painting(&editor->shell.ui))
        return bar;
    if (known->version != document_version(document) && !document->transactions.open.count)
        *known = (FreeBytes){ document_version(document), vintage_free_bytes(&document->world) };
    char words[LABEL_SIZE];
    int length =
        snprintf(words, sizeof words, "%s %05d", known->count < 0 ? "OVER" : "FREE", abs(known->count));
    info_bar_paint(&editor->shell.ui, cut_right(&bar, (length + 2) * CHAR_WIDTH, 0), words);
    return bar;
}
