/* markdown.h: the Markdown that the manual is written in, as styled letters in blocks. Pictures are left out.
 */
#pragma once

#include "vrstudio/base/text.h"

typedef enum { STYLE_PLAIN, STYLE_STRONG, STYLE_CODE } Style;

typedef struct {
    uint32_t code;
    Style style;
    int link; /* its index + 1, or 0 */
} Letter;

typedef enum { BLOCK_PARAGRAPH, BLOCK_HEADING, BLOCK_ITEM, BLOCK_CODE_LINE, BLOCK_CELL } BlockKind;

typedef struct {
    BlockKind kind;
    int start, end; /* its letters */
    int level;      /* of a heading, from 1; the column of a cell, from 0; or else how far it is indented */
    int marker;     /* how many letters of an item are its bullet or number, and the space after */
    bool joined;    /* no empty line comes before it */
} Block;

typedef struct {
    ARRAY(Letter) letters;
    ARRAY(Block) blocks;
    ARRAY(Text) links; /* where each leads, as written */
} Markdown;

/* Reads any text, for the caller to pass to markdown_free. */
Markdown markdown_read(const char *text);
void markdown_free(Markdown *markdown);
/* Appends the letters from start up to end as UTF-8. */
void markdown_spell(const Markdown *markdown, int start, int end, Text *out);
/* Returns the index of the block that holds a letter. */
int markdown_block_at(const Markdown *markdown, int letter);
