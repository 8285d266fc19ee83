/* page_text.h: a page's code in as few bytes as it can have, since every player must download it. */
#pragma once

#include "vrstudio/base/text.h"

/* Appends the bytes compressed, for unpackDense in unmix.js. Its digits take an eighth less than base64. */
void page_append_dense(Text *out, const uint8_t *data, size_t size);
/* Appends a script or a style sheet without its indents, empty lines and lines of // comment. */
void page_append_code(Text *out, const char *code);
