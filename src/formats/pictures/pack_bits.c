/* The run lengths of IFF and Degas: a signed count n, then n + 1 bytes to copy or, if it is negative, one
 * byte to write 1 - n times. */
#include "readers.h"

enum { NOTHING = 0x80 };

bool unpack_bits(Slice *packed, uint8_t *out, size_t size)
{
    size_t written = 0;
    while (written < size && packed->size > 0) {
        uint8_t code = *packed->data;
        bool repeats = code > NOTHING;
        size_t length = code == NOTHING ? 0 : repeats ? 0x101U - code : code + 1U;
        size_t stored = repeats ? 1 : length;
        if (packed->size <= stored)
            return false;
        for (size_t i = 0; i < length && written < size; i++)
            out[written++] = packed->data[repeats ? 1 : 1 + i];
        *packed = slice_from(*packed, 1 + stored);
    }
    return written == size;
}
