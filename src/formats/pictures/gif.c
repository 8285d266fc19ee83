/* A GIF is a screen with images laid on it. The picture is that screen as it stands after the first. */
#include "gif.h"

#include "readers.h"

enum { SCREEN = 6, SCREEN_FLAGS = 10, BACKGROUND = 11, HEADER = 13, IMAGE_HEADER = 10, NO_ENTRY = -1 };

typedef struct {
    Slice rest;
    Rgb palette[PALETTE_SIZE];
    int clear_entry;
} Reader;

bool gif_recognise(Slice file)
{
    return slice_has(file, 0, "GIF87a") || slice_has(file, 0, "GIF89a");
}

static void take_palette(Reader *reader, uint8_t flags)
{
    size_t size = flags & GIF_HAS_PALETTE ? sizeof(Rgb) << ((flags & GIF_PALETTE_BITS) + 1) : 0;
    if (size > 0 && size <= reader->rest.size)
        memcpy(reader->palette, reader->rest.data, size);
    reader->rest = slice_from(reader->rest, size);
}

/* Returns the blocks at the front, each of which begins with its length, joined for the caller to free. */
static Bytes take_blocks(Slice *rest)
{
    Bytes joined = { 0 };
    for (; rest->size > 0 && *rest->data > 0; *rest = slice_from(*rest, 1U + *rest->data))
        if (*rest->data < rest->size)
            bytes_append(&joined, rest->data + 1, *rest->data);
    *rest = slice_from(*rest, 1);
    return joined;
}

static void take_extensions(Reader *reader)
{
    while (reader->rest.size >= 2 && *reader->rest.data == GIF_EXTENSION) {
        bool controls = reader->rest.data[1] == GIF_CONTROL;
        reader->rest = slice_from(reader->rest, 2);
        Bytes body = take_blocks(&reader->rest);
        if (controls && body.count >= 4)
            reader->clear_entry = body.items[0] & 1 ? body.items[3] : NO_ENTRY;
        ARRAY_FREE(&body);
    }
}

static void lay_pixel(const Reader *reader, uint8_t entry, Picture *picture, int32_t index)
{
    picture->pixels[index] = reader->palette[entry];
    picture_thin(picture, &picture->pixels[index], entry == reader->clear_entry ? 0 : UINT8_MAX);
}

static void lay_image(const Reader *reader, const uint8_t *entries, Rect place, bool interlaced,
                      Picture *picture)
{
    static const struct {
        int32_t first, step;
    } passes[] = { { 0, 1 }, { 0, 8 }, { 4, 8 }, { 2, 4 }, { 1, 2 } };
    for (int pass = interlaced; pass < (interlaced ? COUNT_OF(passes) : 1); pass++)
        for (int32_t y = passes[pass].first; y < place.height; y += passes[pass].step)
            for (int32_t x = 0; x < place.width; x++)
                lay_pixel(reader, *entries++, picture, (place.top + y) * picture->width + place.left + x);
}

static bool take_image(Reader *reader, Rect place, uint8_t flags, Picture *picture)
{
    take_palette(reader, flags);
    int bits = reader->rest.size > 0 ? *reader->rest.data : 0;
    if (bits < 1 || bits > 8 || place.width == 0 || place.height == 0)
        return false;
    reader->rest = slice_from(reader->rest, 1);
    Bytes codes = take_blocks(&reader->rest);
    uint8_t *entries = memory_new((size_t)place.width * (size_t)place.height);
    bool whole =
        lzw_unpack((Slice){ codes.items, (size_t)codes.count }, bits, entries, place.width * place.height);
    if (whole)
        lay_image(reader, entries, place, flags & GIF_INTERLACED, picture);
    free(entries);
    ARRAY_FREE(&codes);
    return whole;
}

static int32_t word_at(const uint8_t *bytes)
{
    return (int32_t)little_endian(bytes, 2);
}

bool gif_read(Slice file, Picture *picture, Error *err)
{
    if (file.size < HEADER)
        return picture_damaged(err);
    Reader reader = { slice_from(file, HEADER), .clear_entry = NO_ENTRY };
    take_palette(&reader, file.data[SCREEN_FLAGS]);
    take_extensions(&reader);
    const uint8_t *image = reader.rest.data;
    if (reader.rest.size < IMAGE_HEADER || *image != GIF_IMAGE)
        return picture_damaged(err);
    reader.rest = slice_from(reader.rest, IMAGE_HEADER);

    /* Some programs give the screen too small a size, or none. */
    Rect place = { word_at(image + 1), word_at(image + 3), word_at(image + 5), word_at(image + 7) };
    if (!picture_begin(picture, max32(word_at(file.data + SCREEN), place.left + place.width),
                       max32(word_at(file.data + SCREEN + 2), place.top + place.height), err))
        return false;
    /* An image with clear parts has been cropped from a clear screen. */
    for (int32_t i = 0; i < picture->width * picture->height; i++)
        lay_pixel(&reader,
                  reader.clear_entry == NO_ENTRY ? file.data[BACKGROUND] : (uint8_t)reader.clear_entry,
                  picture, i);
    return take_image(&reader, place, image[9], picture) || picture_damaged(err);
}
