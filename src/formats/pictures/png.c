/* stb_image reads no checksums, so a PNG's are checked here before it is given the file. */
#include "readers.h"

#include <zlib.h>

enum { SIGNATURE = 8, LENGTH = 4, TYPE = 4, CHECKSUM = 4, WIDTH = 16, HEIGHT = 20, SMALL_LETTER = 0x20 };

bool png_recognise(Slice file)
{
    return slice_has(file, 0, "\x89PNG");
}

/* A chunk whose type begins with a small letter is one that a reader may do without. */
static bool is_whole(Slice chunks)
{
    while (chunks.size >= LENGTH + TYPE + CHECKSUM) {
        uint32_t length = big_endian(chunks.data, LENGTH);
        if (length > chunks.size - (LENGTH + TYPE + CHECKSUM))
            return false;
        const uint8_t *type = chunks.data + LENGTH;
        if (!(*type & SMALL_LETTER) &&
            crc32(0, type, TYPE + length) != big_endian(type + TYPE + length, CHECKSUM))
            return false;
        if (slice_has(chunks, LENGTH, "IEND"))
            return true;
        chunks = slice_from(chunks, LENGTH + TYPE + length + CHECKSUM);
    }
    return false;
}

bool png_read(Slice file, Picture *picture, Error *err)
{
    if (file.size < HEIGHT + 4 || !slice_has(file, SIGNATURE + LENGTH, "IHDR"))
        return picture_damaged(err);
    return picture_begin(picture, big_endian(file.data + WIDTH, 4), big_endian(file.data + HEIGHT, 4), err) &&
           (is_whole(slice_from(file, SIGNATURE)) || picture_damaged(err)) && stb_fill(file, picture, err);
}
