/* typeset.h: where each letter of a page goes, in a grid of so many columns. */
#pragma once

#include "markdown.h"

typedef struct {
    int row, column;
} Spot;

/* What lies behind a row. The rows of a table are striped. */
typedef enum { BAND_NONE, BAND_HEADING, BAND_CODE, BAND_TABLE_HEAD, BAND_STRIPE, BAND_COUNT } Band;

typedef struct {
    int columns;
    ARRAY(Spot) spots; /* one to a letter */
    ARRAY(Band) rows;
} Galley;

/* Breaks the page into rows, for the caller to pass to galley_free. Only spaces may lie beyond the last
 * column. */
Galley typeset(const Markdown *page, int columns);
void galley_free(Galley *galley);
