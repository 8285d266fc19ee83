#include "support/media.h"

#include "support/testing.h"
#include "vrstudio/formats/file.h"
#include "vrstudio/formats/picture_output.h"

void append_big_endian(Bytes *bytes, uint32_t value, int size)
{
    for (int i = size - 1; i >= 0; i--)
        ARRAY_PUSH(bytes, (uint8_t)(value >> 8 * i));
}

void append_little_endian(Bytes *bytes, uint32_t value, int size)
{
    for (int i = 0; i < size; i++)
        ARRAY_PUSH(bytes, (uint8_t)(value >> 8 * i));
}

void save_two_color_png(const char *path, Rgb left, Rgb right)
{
    uint8_t pixels[SCREEN_WIDTH * SCREEN_HEIGHT];
    for (int i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = i % SCREEN_WIDTH >= SCREEN_WIDTH / 2;
    Rgb palette[PALETTE_SIZE] = { left, right };
    Error err;
    assert_ok(png_save((IndexedPicture){ SCREEN_WIDTH, SCREEN_HEIGHT, pixels, palette }, path, &err), &err);
}

Bytes wav_header(int rate, int channels, int frames)
{
    const uint32_t size = (uint32_t)(2 * channels * frames);
    const int format[][2] = {
        { 16, 4 },           { 1, 2 }, { channels, 2 }, { rate, 4 }, { 2 * channels * rate, 4 },
        { 2 * channels, 2 }, { 16, 2 }
    };
    Bytes file = { 0 };
    bytes_append(&file, "RIFF", 4);
    append_little_endian(&file, 36 + size, 4);
    bytes_append(&file, "WAVEfmt ", 8);
    for (int i = 0; i < COUNT_OF(format); i++)
        append_little_endian(&file, (uint32_t)format[i][0], format[i][1]);
    bytes_append(&file, "data", 4);
    append_little_endian(&file, size, 4);
    return file;
}

void save_steady_wav(const char *path, int rate, int channels, int frames, int16_t level)
{
    Bytes file = wav_header(rate, channels, frames);
    for (int i = 0; i < channels * frames; i++)
        append_little_endian(&file, (uint16_t)level, 2);
    Error err;
    assert_ok(file_save(path, file.items, (size_t)file.count, SAVE_PLAIN, &err), &err);
    ARRAY_FREE(&file);
}
