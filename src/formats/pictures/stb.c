/* stb_image, compiled for PNG and JPEG alone: its GIF and BMP readers miss kinds of file that are common. */
#include "readers.h"

/* stb_image copes with a refusal, so it may use the C library's allocator, and a small file cannot unpack to
 * more than its picture could need. */
static size_t largest_block;

#define STBI_MALLOC(size) ((size) <= largest_block ? calloc(1, size) : NULL)
#define STBI_REALLOC(block, size) ((size_t)(size) <= largest_block ? realloc(block, size) : NULL)
#define STBI_FREE(block) free(block)
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_NO_THREAD_LOCALS
#define STBI_FAILURE_USERMSG
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

enum { CHANNELS = 4, MOST_BYTES_A_PIXEL = 16, WIDEST_MARGIN = 32, SPARE_BYTES = 1 << 20 };

bool stb_fill(Slice file, Picture *picture, Error *err)
{
    largest_block = (size_t)(picture->width + WIDEST_MARGIN) * (size_t)(picture->height + WIDEST_MARGIN) *
                        MOST_BYTES_A_PIXEL +
                    2 * file.size + SPARE_BYTES;
    int width, height;
    uint8_t *pixels = stbi_load_from_memory(file.data, (int)file.size, &width, &height, NULL, CHANNELS);
    if (!pixels)
        return error_set(err, "%s", string_or_empty(stbi_failure_reason()));
    bool fits = width == picture->width && height == picture->height;
    for (int32_t i = 0; fits && i < width * height; i++) {
        const uint8_t *pixel = pixels + CHANNELS * i;
        picture->pixels[i] = (Rgb){ pixel[0], pixel[1], pixel[2] };
        picture_thin(picture, &picture->pixels[i], pixel[3]);
    }
    stbi_image_free(pixels);
    return fits || picture_damaged(err);
}
