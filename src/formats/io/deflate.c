#include "deflate.h"

#define ZLIB_CONST
#include <zlib.h>

enum { INFLATE_STEP = 1 << 16 };

void deflate_bytes(const uint8_t *data, size_t size, Effort effort, Bytes *out)
{
    uLongf length = compressBound((uLong)size);
    ARRAY_RESERVE(out, out->count + (int)length);
    if (compress2(out->items + out->count, &length, data, (uLong)size, (int)effort) != Z_OK)
        memory_run_out(); /* with that much room it can only be out of memory */
    out->count += (int)length;
}

Inflation inflate_bytes(const uint8_t *data, size_t size, int most, Bytes *out)
{
    z_stream stream = { .next_in = data, .avail_in = (uInt)size };
    int status = inflateInit(&stream);
    while (status == Z_OK && out->count <= most) {
        ARRAY_RESERVE(out, out->count + INFLATE_STEP);
        stream.next_out = out->items + out->count;
        stream.avail_out = INFLATE_STEP;
        status = inflate(&stream, Z_NO_FLUSH);
        out->count = (int)stream.total_out;
    }
    inflateEnd(&stream);
    return out->count > most ? INFLATED_TOO_FAR : status == Z_STREAM_END ? INFLATED : INFLATE_FAILED;
}
