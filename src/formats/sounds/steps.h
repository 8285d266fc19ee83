/* steps.h: the steps from a file's bytes to a Sound. */
#pragma once

#include "../io/words.h"

#include "vrstudio/world/world.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000, FULL_SCALE = 32768 };

/* One channel, up to FULL_SCALE. */
typedef ARRAY(float) Levels;

static inline bool rate_is_possible(int64_t rate, Error *err)
{
    return (rate >= LOWEST_RATE && rate <= HIGHEST_RATE) ||
           error_set(err, "The sound has %lld samples a second, and must have %d to %d", (long long)rate,
                     LOWEST_RATE, HIGHEST_RATE);
}

static inline bool sound_too_long(Error *err)
{
    return error_set(err, "The sound lasts longer than the %d seconds that a slot holds", MOST_SOUND_SECONDS);
}

/* Each appends the whole of a file as the samples of a Sound. */
bool wav_decode(Slice file, Bytes *samples, Error *err);
bool ogg_decode(Slice file, Bytes *samples, Error *err);

enum { WAV_PCM = 1, WAV_MS_ADPCM, WAV_FLOAT, WAV_A_LAW = 6, WAV_MU_LAW, WAV_IMA_ADPCM = 0x11 };

typedef struct {
    uint32_t encoding, channels, rate, bits;
    size_t block_size;   /* in bytes: a sample of each channel, or for ADPCM many */
    size_t block_frames; /* the moments that a whole block holds */
    Slice coefficients;  /* Microsoft ADPCM's pairs of words */
} WavFormat;

/* Returns how many moments there are in an ADPCM block of that size; 0 if its header does not fit. */
size_t adpcm_frames(const WavFormat *format, size_t size);
/* Adds one channel of a block to that many levels, which it must hold. False if it is damaged. */
bool adpcm_add(const WavFormat *format, const uint8_t *block, size_t channel, float *levels, size_t frames);

/* Appends the levels, taken at that rate, as the samples of a Sound. */
void resample(const Levels *levels, uint32_t rate, Bytes *samples);
