/* Pictures of every format. */
#include "fuzz.h"

#include "vrstudio/formats/film.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Picture picture;
    Error err = { 0 };
    if (picture_decode(data, size, &picture, &err))
        promise(picture.width > 0 && picture.height > 0 && picture.pixels);
    else
        promise(*err.message && !picture.pixels);
    picture_free(&picture);
    Film film;
    if (size > 0 && *data == 'G' && film_decode(data, size, &film, NULL)) {
        promise(film.frames.height == film.frame_height * film.times.count);
        film_free(&film);
    }
    return 0;
}
