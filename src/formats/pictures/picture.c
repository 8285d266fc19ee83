#include "readers.h"

Picture picture_new(int32_t width, int32_t height)
{
    return (Picture){ width, height, memory_new((size_t)width * (size_t)height * sizeof(Rgb)), NULL };
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    free(picture->clarity);
    *picture = (Picture){ 0 };
}

void picture_thin(Picture *picture, Rgb *pixel, uint8_t opacity)
{
    if (opacity < UINT8_MAX && !picture->clarity)
        picture->clarity = memory_new((size_t)picture->width * (size_t)picture->height);
    if (!picture->clarity)
        return;
    picture->clarity[pixel - picture->pixels] = UINT8_MAX - opacity;
    *pixel = (Rgb){ (uint8_t)round_div(pixel->red * opacity, UINT8_MAX),
                    (uint8_t)round_div(pixel->green * opacity, UINT8_MAX),
                    (uint8_t)round_div(pixel->blue * opacity, UINT8_MAX) };
}

static uint8_t average_clarity(const Picture *picture, Rect part)
{
    int64_t sum = 0;
    for (int32_t y = part.top; y < part.top + part.height; y++)
        for (int32_t x = part.left; x < part.left + part.width; x++)
            sum += picture->clarity[y * picture->width + x];
    return (uint8_t)round_div(sum, part.width * part.height);
}

static Rgb average(const Picture *picture, Rect part)
{
    int64_t red = 0, green = 0, blue = 0;
    for (int32_t y = part.top; y < part.top + part.height; y++) {
        const Rgb *row = picture->pixels + y * picture->width + part.left;
        for (int32_t x = 0; x < part.width; x++) {
            red += row[x].red;
            green += row[x].green;
            blue += row[x].blue;
        }
    }
    int64_t count = part.width * part.height;
    return (Rgb){ (uint8_t)round_div(red, count), (uint8_t)round_div(green, count),
                  (uint8_t)round_div(blue, count) };
}

/* Each new pixel is the average of the whole old ones that it covers, so enlarging mixes no colours. */
Picture picture_fit(const Picture *picture, int32_t width, int32_t height)
{
    size_t size = (size_t)width * (size_t)height;
    if (width == picture->width && height == picture->height)
        return (Picture){ width, height, memory_copy(picture->pixels, size * sizeof(Rgb)),
                          picture->clarity ? memory_copy(picture->clarity, size) : NULL };
    Picture fitted = picture_new(width, height);
    if (picture->clarity)
        fitted.clarity = memory_new(size);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            Rect part = { .left = x * picture->width / width, .top = y * picture->height / height };
            part.width = max32(1, (x + 1) * picture->width / width - part.left);
            part.height = max32(1, (y + 1) * picture->height / height - part.top);
            fitted.pixels[y * width + x] = average(picture, part);
            if (fitted.clarity)
                fitted.clarity[y * width + x] = average_clarity(picture, part);
        }
    }
    return fitted;
}
