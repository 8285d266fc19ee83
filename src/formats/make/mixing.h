/* mixing.h: compression for the code in a page. It leaves a fifth less than deflate, and assets/web/unmix.js
 * undoes it. */
#pragma once

#include "vrstudio/base/text.h"

/* Appends the size in four bytes, highest first, and then the bytes compressed. */
void mix_bytes(const uint8_t *data, size_t size, Bytes *out);
