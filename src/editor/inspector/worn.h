/* worn.h: the inspector's row for the picture or animation that the selected objects wear. */
#pragma once

#include "../document/document.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/world/colors.h"

typedef struct {
    bool can_wear;   /* any of them can */
    bool can_shed;   /* any that has a picture is no sprite, and so still shows without it */
    int32_t picture; /* the first that is worn, or 0 */
    bool several;    /* others are worn too */
} Worn;

/* Returns what the selected objects, and those within them, wear. */
Worn worn_by_selection(const Document *document);
/* Shows that, with buttons to choose another picture and to take it off. A label of no width is left out. */
void worn_row(Editor *editor, Rect row, int32_t label_width, Worn worn, const Colors *colors);
