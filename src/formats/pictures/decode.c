#include "readers.h"

#include "vrstudio/formats/file.h"

static const struct {
    const char *name;
    Recogniser *recognise;
    PictureReader *read;
} formats[] = {
    { "PNG", png_recognise, png_read },       { "GIF", gif_recognise, gif_read },
    { "JPEG", jpeg_recognise, jpeg_read },    { "BMP", bmp_recognise, bmp_read },
    { "IFF", iff_recognise, iff_read },       { "PCX", pcx_recognise, pcx_read },
    { "Atari", atari_recognise, atari_read },
};

bool picture_begin(Picture *picture, int64_t width, int64_t height, Error *err)
{
    if (width < 1 || height < 1)
        return picture_damaged(err);
    if (width > MOST_PICTURE_SIDE || height > MOST_PICTURE_SIDE)
        return error_set(err, "it is %lldx%lld pixels, and the most is %d each way", (long long)width,
                         (long long)height, MOST_PICTURE_SIDE);
    *picture = picture_new((int32_t)width, (int32_t)height);
    return true;
}

static bool refuse(const char *format, const Error *cause, Error *err)
{
    return error_set(err, "The %s picture cannot be read: %s", format, cause->message);
}

bool picture_decode(const uint8_t *data, size_t size, Picture *picture, Error *err)
{
    Slice file = { data, size };
    *picture = (Picture){ 0 };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (!formats[i].recognise(file))
            continue;
        Error cause;
        if (formats[i].read(file, picture, &cause))
            return true;
        picture_free(picture);
        return refuse(formats[i].name, &cause, err);
    }
    return error_set(err, "This is not an LBM, IFF, PCX, PNG, GIF, JPEG, BMP, NEOchrome or Degas picture");
}

bool picture_load(const char *path, Picture *picture, Error *err)
{
    Bytes file = { 0 };
    bool loaded = file_read(path, MOST_PICTURE_BYTES, &file, err) &&
                  picture_decode(file.items, (size_t)file.count, picture, err);
    ARRAY_FREE(&file);
    return loaded;
}

static bool decode_still(Slice file, Film *film, Error *err)
{
    Picture still;
    bool good = picture_decode(file.data, file.size, &still, err) && film_begin(film, &still, 1, err);
    if (good)
        film_add(film, &still, USUAL_FRAME_TIME);
    picture_free(&still);
    return good;
}

bool film_decode(const uint8_t *data, size_t size, Film *film, Error *err)
{
    Slice file = { data, size };
    *film = (Film){ 0 };
    if (!gif_recognise(file))
        return decode_still(file, film, err);
    Error cause;
    if (gif_read_film(file, film, &cause))
        return true;
    film_free(film);
    return refuse("GIF", &cause, err);
}

bool film_load(const char *path, Film *film, Error *err)
{
    Bytes file = { 0 };
    bool loaded = file_read(path, MOST_PICTURE_BYTES, &file, err) &&
                  film_decode(file.items, (size_t)file.count, film, err);
    ARRAY_FREE(&file);
    return loaded;
}
