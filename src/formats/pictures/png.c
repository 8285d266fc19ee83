#include "vrstudio/formats/picture_output.h"

#include "vrstudio/formats/file.h"

#include <SDL_image.h>

static size_t append_to_bytes(SDL_RWops *stream, const void *data, size_t size, size_t count)
{
    bytes_append(stream->hidden.unknown.data1, data, size * count);
    return count;
}

static bool encode(IndexedPicture picture, Bytes *png)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)picture.pixels, picture.width, picture.height, 8, picture.width, SDL_PIXELFORMAT_INDEX8);
    if (!surface)
        return false;
    for (int entry = 0; entry < PALETTE_SIZE; entry++) {
        Rgb rgb = picture.palette[entry];
        SDL_SetPaletteColors(surface->format->palette,
                             &(SDL_Color){ rgb.red, rgb.green, rgb.blue, SDL_ALPHA_OPAQUE }, entry, 1);
    }
    SDL_RWops stream = { .write = append_to_bytes, .hidden.unknown.data1 = png };
    bool encoded = IMG_SavePNG_RW(surface, &stream, false) == 0;
    SDL_FreeSurface(surface);
    return encoded;
}

/* By way of memory, because IMG_SavePNG does not notice a full disk. */
bool png_save(IndexedPicture picture, const char *path, Error *err)
{
    Bytes png = { 0 };
    bool saved = encode(picture, &png)
                     ? file_save(path, png.items, (size_t)png.count, SAVE_PLAIN, err)
                     : error_set(err, "The picture cannot be made a PNG: %s", SDL_GetError());
    ARRAY_FREE(&png);
    return saved;
}
