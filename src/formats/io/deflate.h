/* deflate.h: bytes compressed by zlib. */
#pragma once

#include "vrstudio/base/text.h"

typedef enum { DEFLATE_QUICKLY = 4, DEFLATE_TIGHTLY = 9 } Effort;
typedef enum { INFLATED, INFLATED_TOO_FAR, INFLATE_FAILED } Inflation;

/* Appends the bytes, compressed. */
void deflate_bytes(const uint8_t *data, size_t size, Effort effort, Bytes *out);
/* Fills an empty array with what was compressed, but gives up soon after it has more than `most` bytes. */
Inflation inflate_bytes(const uint8_t *data, size_t size, int most, Bytes *out);
