#include "squeeze.h"

#include "vrstudio/formats/record_file.h"

#define ZLIB_CONST
#include <zlib.h>

enum { INFLATE_STEP = 1 << 16 };

void squeeze_bytes(const uint8_t *data, size_t size, Bytes *out)
{
    uLongf length = compressBound((uLong)size);
    ARRAY_RESERVE(out, out->count + (int)length);
    if (compress2(out->items + out->count, &length, data, (uLong)size, Z_BEST_COMPRESSION) != Z_OK)
        memory_run_out(); /* with that much room it can only be out of memory */
    out->count += (int)length;
}

void squeeze_record(const RecordType *type, const void *record, Bytes *out)
{
    Bytes packed = { 0 };
    record_pack(type, record, &packed);
    squeeze_bytes(packed.items, (size_t)packed.count, out);
    ARRAY_FREE(&packed);
}

static bool expand(const uint8_t *data, size_t size, Bytes *out, Error *err)
{
    z_stream stream = { .next_in = data, .avail_in = (uInt)size };
    int status = inflateInit(&stream);
    while (status == Z_OK && out->count <= MOST_FILE_BYTES) {
        ARRAY_RESERVE(out, out->count + INFLATE_STEP);
        stream.next_out = out->items + out->count;
        stream.avail_out = INFLATE_STEP;
        status = inflate(&stream, Z_NO_FLUSH);
        out->count = (int)stream.total_out;
    }
    inflateEnd(&stream);
    if (status == Z_OK)
        return error_set(err, "The game in this file is larger than the limit of %d MB",
                         MOST_FILE_BYTES >> 20);
    return status == Z_STREAM_END || error_set(err, "The game in this file is damaged or cut short");
}

bool unsqueeze_record(const RecordType *type, void *record, const uint8_t *data, size_t size, Error *err)
{
    Bytes packed = { 0 };
    bool good = expand(data, size, &packed, err) &&
                record_unpack(type, record, packed.items, (size_t)packed.count, err);
    ARRAY_FREE(&packed);
    return good;
}
