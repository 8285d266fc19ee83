/* scalars.h: text in the plainest of YAML's spellings that reads back the same. */
#pragma once

#include "vrstudio/base/text.h"

typedef enum {
    AMONG_LINES,    /* the value of a key that has a line to itself */
    BEFORE_COMMENT, /* likewise, with a comment beside it */
    AMONG_BRACKETS,
} Company;

/* Appends a string on one line: bare if it can be, or else in quotes. */
void scalar_put_line(const char *string, Company company, Text *out);
/* Appends a string in double quotes, with its emoji as escapes. */
void scalar_put_escaped(const char *string, Text *out);
/* Whether the text has an emoji, or any other character beyond 16 bits. */
bool scalar_has_emoji(const char *text);
/* Whether every character of the text can stand as it is in a block under `|`. */
bool scalar_suits_block(const char *text);
