/* values.h: single values as they are spelt in files. */
#pragma once

#include "vrstudio/world/record.h"

/* Whether YAML takes the unquoted word to mean nothing at all. */
bool spells_nothing(const char *word);
/* Whether the string would be taken for a number, a flag or nothing if it were not in quotes. */
bool needs_quotes(const char *string);

/* Reads a whole number, in decimal or after 0x. */
bool parse_number(const char *text, int64_t *number);
/* Reads and checks one value of a plain field or FIELD_NUMBERS; for a FIELD_SET, one member's bit. */
bool parse_value(const Field *field, const char *text, int64_t *value, Error *err);

/* Appends a FIELD_BYTES as rows of words in hexadecimal, where WORD*N is N of that word. */
void format_words(const Field *field, const Bytes *bytes, Text *out);
/* Appends what format_words wrote. On failure err's line counts from the start of the text. */
bool parse_words(const Field *field, const char *text, Bytes *out, Error *err);
