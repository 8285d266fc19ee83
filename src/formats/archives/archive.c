#include "archive.h"

#include "vrstudio/formats/file.h"

#define ZLIB_CONST
#include <zlib.h>

enum { STORED = 0 };

/* Returns what follows the name in the path, or NULL if the path does not lead to it. */
static const char *after_name(const char *name, const char *path, bool any_case)
{
    for (; *name; name++, path++)
        if (*name != *path && !(*name == '/' && *path == '\\') &&
            !(any_case && ascii_upper(*name) == ascii_upper(*path)))
            return NULL;
    return !*path ? path : strchr("/\\", *path) ? path + 1 : NULL;
}

const Member *archive_find(const Archive *archive, const char *path, const char **rest)
{
    for (int any_case = 0; any_case <= 1; any_case++) {
        ARRAY_EACH (const Member, member, &archive->members) {
            *rest = after_name(member->name, path, any_case);
            if (*rest)
                return member;
        }
    }
    return NULL;
}

/* It is given just the room that it claims, so a member that lies about its size gains nothing. */
static bool inflate_exactly(Slice packed, Bytes *out)
{
    z_stream stream = { .next_in = packed.data,
                        .avail_in = (uInt)packed.size,
                        .next_out = out->items,
                        .avail_out = (uInt)out->count };
    bool whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                 stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

bool member_unpack(const Member *member, Bytes *out, Error *err)
{
    *out = (Bytes){ 0 };
    if (member->locked)
        return error_set(err, "It is locked by a password; unpack it with another program first");
    if (member->method != STORED && member->method != Z_DEFLATED)
        return error_set(err,
                         "It is packed by method %u, not by Deflate; unpack it with another program first",
                         (unsigned)member->method);
    if (!file_fits(member->size, MOST_UNPACKED_BYTES, err))
        return false;
    ARRAY_RESIZE(out, (int)member->size + 1);
    out->count--;
    bool whole =
        member->method == STORED ? member->packed.size == member->size : inflate_exactly(member->packed, out);
    if (whole && member->method == STORED && member->size)
        memcpy(out->items, member->packed.data, member->size);
    if (whole && crc32(0, out->items, (uInt)out->count) == member->checksum)
        return true;
    ARRAY_FREE(out);
    return error_set(err, "It is damaged: it does not unpack to what the zip says it should");
}

void archive_free(Archive *archive)
{
    ARRAY_EACH (Member, member, &archive->members)
        free(member->name);
    ARRAY_FREE(&archive->members);
    ARRAY_FREE(&archive->memory);
}
