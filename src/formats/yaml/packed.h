/* packed.h: a long FIELD_BYTES as the word "zlib" and then rows of base64. Nothing is lost. */
#pragma once

#include "vrstudio/world/record.h"

/* Appends the bytes so, if the field and the version allow it and they are many; or else returns false. */
bool format_packed(const Field *field, const Bytes *bytes, int version, Text *out);
/* Whether the text starts as format_packed's does. */
bool is_packed(const Field *field, const char *text);
/* Fills an empty array from such a text. */
bool parse_packed(const Field *field, const char *text, Bytes *out, Error *err);
