/* readers.h: the reader of each format of picture, and what they share. A reader's message says only what is
 * wrong, as in "it is cut short", and its picture is freed for it if it fails. */
#pragma once

#include "../io/words.h"

#include "vrstudio/formats/film.h"

/* Each says whether the file begins as its format does. Atari's have no signature, so try those last. */
typedef bool Recogniser(Slice file);
Recogniser atari_recognise, bmp_recognise, gif_recognise, iff_recognise, jpeg_recognise, pcx_recognise,
    png_recognise;

/* Each reads a file that its recogniser accepts. */
typedef bool PictureReader(Slice file, Picture *picture, Error *err);
PictureReader atari_read, bmp_read, gif_read, iff_read, jpeg_read, pcx_read, png_read;

/* As gif_read, with every frame. */
bool gif_read_film(Slice file, Film *film, Error *err);
/* Makes room for so many frames like that one, unless they are beyond the limits. */
bool film_begin(Film *film, const Picture *frame, int count, Error *err);
/* Puts in the next of those. */
void film_add(Film *film, const Picture *frame, int32_t time);

/* Makes *picture a black one of that size, unless the size is beyond the limits. */
bool picture_begin(Picture *picture, int64_t width, int64_t height, Error *err);
/* The one rule for a pixel that is clear, wholly or in part: black shows through it, and it is noted. */
void picture_thin(Picture *picture, Rgb *pixel, uint8_t opacity);
/* Has stb_image fill a picture that has been begun at the file's size. */
bool stb_fill(Slice file, Picture *picture, Error *err);
/* Takes PackBits off the front of `packed` until it has made `size` bytes. False if it cannot. */
bool unpack_bits(Slice *packed, uint8_t *out, size_t size);

static inline bool picture_damaged(Error *err)
{
    return error_set(err, "it is damaged or cut short");
}

/* Returns the nth value in a row of values of 1, 2, 4 or 8 bits, the first in the highest bits. */
static inline uint32_t packed_value(const uint8_t *row, int32_t n, int32_t bits)
{
    return (uint32_t)row[n * bits / 8] >> (8 - bits - n * bits % 8) & ((1U << bits) - 1);
}

/* Returns a level from 0 to `most` as one from 0 to 255. */
static inline uint8_t full_level(uint32_t level, uint32_t most)
{
    return (uint8_t)round_div((int64_t)level * UINT8_MAX, most);
}

static inline Rgb grey(uint8_t level)
{
    return (Rgb){ level, level, level };
}
