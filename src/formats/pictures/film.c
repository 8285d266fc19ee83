/* Each frame is shrunk as it comes, so that a large file takes no more memory than the world will keep. */
#include "readers.h"

#include "vrstudio/formats/bitmap_fit.h"

bool film_begin(Film *film, const Picture *frame, int count, Error *err)
{
    if (count > MOST_BITMAP_FRAMES)
        return error_set(err, "it has more than the %d frames that an animation can have",
                         MOST_BITMAP_FRAMES);
    if ((int64_t)frame->width * frame->height * count > MOST_FILM_PIXELS)
        return error_set(err, "it has %d frames of %dx%d pixels, and the most is %d pixels in all", count,
                         frame->width, frame->height, MOST_FILM_PIXELS);
    Rect size = bitmap_size_for(frame, count);
    film->frames = picture_new(size.width, size.height * count);
    film->frame_height = size.height;
    return true;
}

void film_add(Film *film, const Picture *frame, int32_t time)
{
    Picture *frames = &film->frames, fitted = picture_fit(frame, frames->width, film->frame_height);
    size_t size = (size_t)fitted.width * (size_t)fitted.height, start = size * (size_t)film->times.count;
    memcpy(frames->pixels + start, fitted.pixels, size * sizeof(Rgb));
    if (fitted.clarity && !frames->clarity)
        frames->clarity = memory_new((size_t)frames->width * (size_t)frames->height);
    if (fitted.clarity)
        memcpy(frames->clarity + start, fitted.clarity, size);
    ARRAY_PUSH(&film->times, time);
    picture_free(&fitted);
}

void film_free(Film *film)
{
    picture_free(&film->frames);
    ARRAY_FREE(&film->times);
}
