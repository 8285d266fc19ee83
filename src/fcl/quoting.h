/* quoting.h: how the characters of a string are spelt between its quotes. \" is a quote, \\ a backslash and
 * \x41 the character with that code. Any other backslash is FCL_ESCAPE, as it was in 1991. */
#pragma once

#include "vrstudio/fcl/code.h"

/* Appends the characters that the text from `at` up to `end` stands for. */
void fcl_unquote(const char *at, const char *end, Numbers *characters);
/* Appends a string operand, without its quotes. In a template its braces are doubled. */
void fcl_quote(const FclCode *code, FclOperand string, bool in_template, Text *out);
