/* media.h: pictures and sounds as people's files hold them. */
#pragma once

#include "vrstudio/formats/picture.h"

/* Appends a number in so many bytes, the high or the low one first. */
void append_big_endian(Bytes *bytes, uint32_t value, int size);
void append_little_endian(Bytes *bytes, uint32_t value, int size);

/* Saves a PNG of the test screen's size whose left half is one colour and right half another. */
void save_two_color_png(const char *path, Rgb left, Rgb right);
/* Returns a 16-bit WAV file up to its samples, for the caller to free. */
Bytes wav_header(int rate, int channels, int frames);
/* Saves a 16-bit WAV file in which every sample has that level. */
void save_steady_wav(const char *path, int rate, int channels, int frames, int16_t level);
