/* gif.h: what reading and writing a GIF share. */
#pragma once

#include "../io/words.h"

enum { GIF_EXTENSION = '!', GIF_IMAGE = ',', GIF_END = ';', GIF_CONTROL = 0xF9 };
enum {
    GIF_HAS_PALETTE = 0x80,
    GIF_INTERLACED = 0x40,
    GIF_PALETTE_BITS = 7
}; /* of a screen's or image's flags */

/* Makes exactly `size` values of so many bits from LZW codes. False if the codes are wrong or too few. */
bool lzw_unpack(Slice codes, int bits, uint8_t *out, int32_t size);
/* Appends the LZW codes of one or more bytes. */
void lzw_pack(Slice bytes, Bytes *codes);
