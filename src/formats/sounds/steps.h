/* steps.h: the steps from a WAV file's bytes to a Sound. */
#pragma once

#include "../io/words.h"

/* One channel, in which full scale is 32768. */
typedef ARRAY(float) Levels;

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
