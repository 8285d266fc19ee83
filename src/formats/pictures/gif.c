/* A GIF is a screen with images laid on it in turn. A frame is that screen as it stands after each. */
#include "gif.h"

#include "readers.h"
#include "vrstudio/world/bitmap.h"

enum { SCREEN = 6, SCREEN_FLAGS = 10, BACKGROUND = 11, HEADER = 13, IMAGE_HEADER = 10, NO_ENTRY = -1 };
enum { APPLICATION = 0xFF };
enum { THEN_CLEARED = 2, THEN_UNDONE }; /* what may become of an image when its time is up */

typedef struct {
    int clear_entry, fate;
    int32_t time;
    Rect place;
    bool interlaced;
    Slice palette; /* its own, if any */
    Slice codes;   /* the bits of an entry, and then blocks */
} Image;

typedef struct {
    Slice rest, palette;
    uint8_t background;
    int32_t width, height;
    ARRAY(Image) images;
    bool repeats;
} Reader;

bool gif_recognise(Slice file)
{
    return slice_has(file, 0, "GIF87a") || slice_has(file, 0, "GIF89a");
}

static int32_t word_at(const uint8_t *bytes)
{
    return (int32_t)little_endian(bytes, 2);
}

static Slice take_palette(Slice *rest, uint8_t flags)
{
    Slice palette = { rest->data,
                      flags & GIF_HAS_PALETTE ? sizeof(Rgb) << ((flags & GIF_PALETTE_BITS) + 1) : 0 };
    *rest = slice_from(*rest, palette.size);
    return rest->size > 0 ? palette : (Slice){ 0 };
}

/* Takes off the blocks at the front, each of which begins with its length. `joined` may be NULL. */
static void take_blocks(Slice *rest, Bytes *joined)
{
    for (; rest->size > 0 && *rest->data > 0; *rest = slice_from(*rest, 1U + *rest->data))
        if (joined && *rest->data < rest->size)
            bytes_append(joined, rest->data + 1, *rest->data);
    *rest = slice_from(*rest, 1);
}

/* Some programs leave zeros between the parts. */
static void take_extensions(Reader *reader, Image *image)
{
    for (Slice *rest = &reader->rest; rest->size >= 2 && (*rest->data == GIF_EXTENSION || !*rest->data);) {
        Slice part = *rest;
        *rest = slice_from(part, *part.data ? 2 : 1);
        if (!*part.data)
            continue;
        take_blocks(rest, NULL);
        reader->repeats |=
            part.data[1] == APPLICATION && (slice_has(part, 3, "NETSCAPE") || slice_has(part, 3, "ANIMEXTS"));
        if (part.data[1] != GIF_CONTROL || part.size < 7 || part.data[2] < 4)
            continue;
        image->clear_entry = part.data[3] & 1 ? part.data[6] : NO_ENTRY;
        image->fate = part.data[3] >> 2 & 7;
        image->time = word_at(part.data + 4);
    }
}

/* Some programs give the screen too small a size, or none. */
static bool take_image(Reader *reader, Image image)
{
    const uint8_t *header = reader->rest.data;
    if (reader->rest.size < IMAGE_HEADER || *header != GIF_IMAGE)
        return false;
    reader->rest = slice_from(reader->rest, IMAGE_HEADER);
    image.place =
        (Rect){ word_at(header + 1), word_at(header + 3), word_at(header + 5), word_at(header + 7) };
    image.interlaced = header[9] & GIF_INTERLACED;
    image.palette = take_palette(&reader->rest, header[9]);
    image.codes = reader->rest;
    reader->rest = slice_from(reader->rest, 1);
    take_blocks(&reader->rest, NULL);
    reader->width = max32(reader->width, image.place.left + image.place.width);
    reader->height = max32(reader->height, image.place.top + image.place.height);
    ARRAY_PUSH(&reader->images, image);
    return true;
}

/* Finds from one to `most` images, without unpacking any. The mark of the end may be missing. */
static bool find_images(Slice file, int most, Reader *reader, Error *err)
{
    if (file.size < HEADER)
        return picture_damaged(err);
    *reader = (Reader){ slice_from(file, HEADER), .background = file.data[BACKGROUND],
                        .width = word_at(file.data + SCREEN), .height = word_at(file.data + SCREEN + 2) };
    reader->palette = take_palette(&reader->rest, file.data[SCREEN_FLAGS]);
    while (reader->images.count < most && reader->rest.size > 0) {
        Image image = { .clear_entry = NO_ENTRY };
        take_extensions(reader, &image);
        if (reader->rest.size > 0 && *reader->rest.data == GIF_END)
            break;
        if (!take_image(reader, image))
            return picture_damaged(err);
    }
    return reader->images.count > 0 || picture_damaged(err);
}

static Rgb color_of(Slice palette, uint8_t entry, Rgb otherwise)
{
    const uint8_t *levels = slice_from(palette, entry * sizeof(Rgb)).data;
    return levels ? (Rgb){ levels[0], levels[1], levels[2] } : otherwise;
}

static void put_pixel(Picture *screen, int32_t x, int32_t y, Rgb color, uint8_t opacity)
{
    Rgb *pixel = &screen->pixels[y * screen->width + x];
    *pixel = color;
    picture_thin(screen, pixel, opacity);
}

static void fill(Picture *screen, Rect part, Rgb color, uint8_t opacity)
{
    for (int32_t y = part.top; y < part.top + part.height; y++)
        for (int32_t x = part.left; x < part.left + part.width; x++)
            put_pixel(screen, x, y, color, opacity);
}

/* A first image with clear parts has been cropped from a clear screen. */
static bool begin_screen(const Reader *reader, Picture *screen, Error *err)
{
    if (!picture_begin(screen, reader->width, reader->height, err))
        return false;
    fill(screen, (Rect){ 0, 0, screen->width, screen->height },
         color_of(reader->palette, reader->background, grey(0)),
         reader->images.items->clear_entry == NO_ENTRY ? UINT8_MAX : 0);
    return true;
}

static void lay_entries(const Reader *reader, const Image *image, const uint8_t *entries, Picture *screen)
{
    static const struct {
        int32_t first, step;
    } passes[] = { { 0, 1 }, { 0, 8 }, { 4, 8 }, { 2, 4 }, { 1, 2 } };
    Rgb palette[PALETTE_SIZE];
    for (int entry = 0; entry < PALETTE_SIZE; entry++)
        palette[entry] =
            color_of(image->palette, (uint8_t)entry, color_of(reader->palette, (uint8_t)entry, grey(0)));
    Rect place = image->place;
    for (int pass = image->interlaced; pass < (image->interlaced ? COUNT_OF(passes) : 1); pass++)
        for (int32_t y = passes[pass].first; y < place.height; y += passes[pass].step)
            for (int32_t x = 0; x < place.width; x++, entries++)
                if (*entries != image->clear_entry)
                    put_pixel(screen, place.left + x, place.top + y, palette[*entries], UINT8_MAX);
}

static bool lay_image(const Reader *reader, const Image *image, Picture *screen, Error *err)
{
    int bits = image->codes.size > 0 ? *image->codes.data : 0;
    int32_t size = image->place.width * image->place.height;
    if (bits < 1 || bits > 8 || size == 0)
        return picture_damaged(err);
    Slice blocks = slice_from(image->codes, 1);
    Bytes codes = { 0 };
    take_blocks(&blocks, &codes);
    uint8_t *entries = memory_new((size_t)size);
    bool whole = lzw_unpack((Slice){ codes.items, (size_t)codes.count }, bits, entries, size);
    if (whole)
        lay_entries(reader, image, entries, screen);
    free(entries);
    ARRAY_FREE(&codes);
    return whole || picture_damaged(err);
}

bool gif_read(Slice file, Picture *picture, Error *err)
{
    Reader reader = { 0 };
    bool good = find_images(file, 1, &reader, err) && begin_screen(&reader, picture, err) &&
                lay_image(&reader, reader.images.items, picture, err);
    ARRAY_FREE(&reader.images);
    return good;
}

/* Browsers show a frame that has no time, or the least, for a tenth of a second, and GIFs are made to suit.
 */
static bool add_frame(const Reader *reader, const Image *image, Picture *screen, Film *film, Error *err)
{
    Picture before =
        image->fate == THEN_UNDONE ? picture_fit(screen, screen->width, screen->height) : (Picture){ 0 };
    bool good = lay_image(reader, image, screen, err);
    film_add(film, screen, image->time > 1 ? min32(image->time, MOST_FRAME_TIME) : USUAL_FRAME_TIME);
    if (image->fate == THEN_CLEARED)
        fill(screen, image->place, grey(0), 0);
    if (image->fate == THEN_UNDONE)
        memory_swap(screen, &before, sizeof before);
    picture_free(&before);
    return good;
}

bool gif_read_film(Slice file, Film *film, Error *err)
{
    Reader reader = { 0 };
    Picture screen = { 0 };
    bool good = find_images(file, MOST_BITMAP_FRAMES + 1, &reader, err) &&
                begin_screen(&reader, &screen, err) && film_begin(film, &screen, reader.images.count, err);
    for (int i = 0; good && i < reader.images.count; i++)
        good = add_frame(&reader, &reader.images.items[i], &screen, film, err);
    film->once = !reader.repeats;
    picture_free(&screen);
    ARRAY_FREE(&reader.images);
    return good;
}
