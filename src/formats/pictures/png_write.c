#include "vrstudio/formats/file.h"
#include "vrstudio/formats/picture_output.h"

#include <zlib.h>

enum { BITS_A_PIXEL = 8, INDEXED = 3, NO_FILTER = 0 };

static void append_number(Bytes *out, uint32_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        ARRAY_PUSH(out, (uint8_t)(number >> shift));
}

static void append_chunk(Bytes *png, const char *type, const void *body, size_t size)
{
    append_number(png, (uint32_t)size);
    int start = png->count;
    bytes_append(png, type, 4);
    bytes_append(png, body, size);
    append_number(png, (uint32_t)crc32(0, png->items + start, (uInt)(png->count - start)));
}

static void append_header(Bytes *png, IndexedPicture picture)
{
    Bytes header = { 0 };
    append_number(&header, (uint32_t)picture.width);
    append_number(&header, (uint32_t)picture.height);
    bytes_append(&header, (uint8_t[]){ BITS_A_PIXEL, INDEXED, 0, 0, 0 }, 5);
    bytes_append(png, "\x89PNG\r\n\x1A\n", 8);
    append_chunk(png, "IHDR", header.items, (size_t)header.count);
    append_chunk(png, "PLTE", picture.palette, PALETTE_SIZE * sizeof(Rgb));
    ARRAY_FREE(&header);
}

static bool append_pixels(Bytes *png, IndexedPicture picture)
{
    Bytes rows = { 0 };
    for (int32_t y = 0; y < picture.height; y++) {
        ARRAY_PUSH(&rows, NO_FILTER);
        bytes_append(&rows, picture.pixels + y * picture.width, (size_t)picture.width);
    }
    uLongf size = compressBound((uLong)rows.count);
    uint8_t *packed = memory_new(size);
    bool compressed = compress(packed, &size, rows.items, (uLong)rows.count) == Z_OK;
    append_chunk(png, "IDAT", packed, size);
    free(packed);
    ARRAY_FREE(&rows);
    return compressed;
}

static bool save(IndexedPicture picture, bool clear, const char *path, Error *err)
{
    Bytes png = { 0 };
    append_header(&png, picture);
    if (clear)
        append_chunk(&png, "tRNS", "", 1);
    bool made = append_pixels(&png, picture) || error_set(err, "There is too little memory to make a PNG");
    append_chunk(&png, "IEND", "", 0);
    bool saved = made && file_save(path, png.items, (size_t)png.count, SAVE_PLAIN, err);
    ARRAY_FREE(&png);
    return saved;
}

bool png_save(IndexedPicture picture, const char *path, Error *err)
{
    return save(picture, false, path, err);
}

bool png_save_clear(IndexedPicture picture, const char *path, Error *err)
{
    return save(picture, true, path, err);
}
