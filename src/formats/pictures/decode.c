/* SDL2_image sets aside whatever size a file declares, so each format's header is measured here first. */
#include "atari.h"
#include "words.h"

#include "vrstudio/formats/file.h"

#include <SDL_image.h>
#include <string.h>

/* Zero where the header is missing or cut short. */
typedef struct {
    int64_t width, height;
} Extent;

typedef struct {
    const char *name;
    int (*recognise)(SDL_RWops *source);
    Extent (*measure)(const uint8_t *data, size_t size);
    SDL_Surface *(*decode)(SDL_RWops *source);
} Format;

static Extent measure_png(const uint8_t *data, size_t size)
{
    if (size < 24 || memcmp(data + 12, "IHDR", 4) != 0)
        return (Extent){ 0 };
    return (Extent){ big_endian(data + 16, 4), big_endian(data + 20, 4) };
}

static Extent measure_bmp(const uint8_t *data, size_t size)
{
    enum { OS2_HEADER = 12 };
    if (size < 26)
        return (Extent){ 0 };
    if (little_endian(data + 14, 4) == OS2_HEADER)
        return (Extent){ little_endian(data + 18, 2), little_endian(data + 20, 2) };
    return (Extent){ little_endian(data + 18, 4), llabs((int32_t)little_endian(data + 22, 4)) };
}

static Extent measure_pcx(const uint8_t *data, size_t size)
{
    if (size < 12)
        return (Extent){ 0 };
    return (Extent){ (int16_t)little_endian(data + 8, 2) - (int16_t)little_endian(data + 4, 2) + 1,
                     (int16_t)little_endian(data + 10, 2) - (int16_t)little_endian(data + 6, 2) + 1 };
}

/* It is the first image that gets decoded, whatever size the header gives the screen. */
static Extent measure_gif(const uint8_t *data, size_t size)
{
    enum { HEADER = 13, HAS_PALETTE = 0x80, DESCRIPTOR = 9 };
    if (size < HEADER)
        return (Extent){ 0 };
    size_t at = HEADER + (data[10] & HAS_PALETTE ? sizeof(Rgb) << ((data[10] & 7) + 1) : 0);
    while (at < size && data[at] == '!') {
        at += 2;
        while (at < size && data[at] != 0)
            at += data[at] + 1U;
        at++;
    }
    if (at + DESCRIPTOR > size || data[at] != ',')
        return (Extent){ 0 };
    return (Extent){ little_endian(data + at + 5, 2), little_endian(data + at + 7, 2) };
}

/* The last header before the pixels counts. */
static Extent measure_iff(const uint8_t *data, size_t size)
{
    enum { FORM_HEADER = 12, CHUNK_HEADER = 8 };
    Extent extent = { 0 };
    uint64_t at = FORM_HEADER;
    while (at + CHUNK_HEADER + 4 <= size && memcmp(data + at, "BODY", 4) != 0) {
        const uint8_t *body = data + at + CHUNK_HEADER;
        if (memcmp(data + at, "BMHD", 4) == 0)
            extent = (Extent){ big_endian(body, 2), big_endian(body + 2, 2) };
        uint64_t length = big_endian(data + at + 4, 4);
        at += CHUNK_HEADER + length + length % 2;
    }
    return extent;
}

static const Format formats[] = {
    { "PNG", IMG_isPNG, measure_png, IMG_LoadPNG_RW }, { "GIF", IMG_isGIF, measure_gif, IMG_LoadGIF_RW },
    { "BMP", IMG_isBMP, measure_bmp, IMG_LoadBMP_RW }, { "IFF", IMG_isLBM, measure_iff, IMG_LoadLBM_RW },
    { "PCX", IMG_isPCX, measure_pcx, IMG_LoadPCX_RW },
};

/* A picture with a palette keeps the colour of its transparent entry, as its paint program showed it. Any
 * other is laid over black. */
static bool from_surface(SDL_Surface *surface, Extent extent, Picture *picture)
{
    /* An ILBM comes back wider than it is, rounded up to 16. */
    *picture = picture_new(min32(surface->w, (int32_t)extent.width), surface->h);
    if (surface->format->palette) {
        SDL_SetColorKey(surface, SDL_FALSE, 0);
        SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    }
    SDL_Surface *target =
        SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 24,
                                           picture->width * (int)sizeof(Rgb), SDL_PIXELFORMAT_RGB24);
    bool copied = target && SDL_BlitSurface(surface, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    if (!copied)
        picture_free(picture);
    return copied;
}

static bool decode_as(const Format *format, SDL_RWops *source, Extent extent, Picture *picture, Error *err)
{
    if (extent.width < 1 || extent.height < 1)
        return error_set(err, "The %s picture is damaged or cut short", format->name);
    if (extent.width > MOST_PICTURE_SIDE || extent.height > MOST_PICTURE_SIDE)
        return error_set(err, "The picture is %lldx%lld pixels, and the most is %d each way",
                         (long long)extent.width, (long long)extent.height, MOST_PICTURE_SIDE);
    SDL_Surface *surface = format->decode(source);
    bool decoded = surface && from_surface(surface, extent, picture);
    SDL_FreeSurface(surface);
    return decoded || error_set(err, "The %s picture cannot be read: %s", format->name, SDL_GetError());
}

static bool decode_from(SDL_RWops *source, const uint8_t *data, size_t size, Picture *picture, Error *err)
{
    for (const Format *format = formats; source && format < formats + COUNT_OF(formats); format++)
        if (format->recognise(source))
            return decode_as(format, source, format->measure(data, size), picture, err);
    if (atari_recognise(data, size))
        return atari_decode(data, size, picture, err);
    return error_set(err, "This is not an LBM, IFF, PCX, PNG, GIF, BMP, NEOchrome or Degas picture");
}

bool picture_decode(const uint8_t *data, size_t size, Picture *picture, Error *err)
{
    SDL_RWops *source = SDL_RWFromConstMem(data, (int)size); /* NULL for no bytes */
    bool decoded = decode_from(source, data, size, picture, err);
    if (source)
        SDL_RWclose(source);
    return decoded;
}

bool picture_load(const char *path, Picture *picture, Error *err)
{
    Bytes file = { 0 };
    bool loaded = file_read(path, MOST_PICTURE_BYTES, &file, err) &&
                  picture_decode(file.items, (size_t)file.count, picture, err);
    ARRAY_FREE(&file);
    return loaded;
}
