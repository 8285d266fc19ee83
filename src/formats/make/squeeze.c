#include "squeeze.h"

#include "../io/deflate.h"
#include "vrstudio/formats/record_file.h"

void squeeze_record(const RecordType *type, const void *record, Bytes *out)
{
    Bytes packed = { 0 };
    record_pack(type, record, &packed);
    deflate_bytes(packed.items, (size_t)packed.count, DEFLATE_TIGHTLY, out);
    ARRAY_FREE(&packed);
}

static bool expand(const uint8_t *data, size_t size, Bytes *out, Error *err)
{
    Inflation result = inflate_bytes(data, size, MOST_FILE_BYTES, out);
    if (result == INFLATED_TOO_FAR)
        return error_set(err, "The game in this file is larger than the limit of %d MB",
                         MOST_FILE_BYTES >> 20);
    return result == INFLATED || error_set(err, "The game in this file is damaged or cut short");
}

bool unsqueeze_record(const RecordType *type, void *record, const uint8_t *data, size_t size, Error *err)
{
    Bytes packed = { 0 };
    bool good = expand(data, size, &packed, err) &&
                record_unpack(type, record, packed.items, (size_t)packed.count, err);
    ARRAY_FREE(&packed);
    return good;
}
