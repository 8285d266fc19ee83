/* The two 4-bit encodings. In both, a block begins with each channel's level and size of step, and every
 * sample is a number of steps from a guess, by which the step also grows or shrinks. */
#include "steps.h"

#include "vrstudio/base/fixed.h"

enum { MS_HEADER = 7, IMA_HEADER = 4, IMA_GROUP = 4 }; /* bytes to a channel */

static int32_t signed_word(const uint8_t *bytes)
{
    return (int16_t)little_endian(bytes, 2);
}

size_t adpcm_frames(const WavFormat *format, size_t size)
{
    size_t channels = format->channels;
    if (format->encoding == WAV_MS_ADPCM)
        return size < MS_HEADER * channels ? 0 : 2 + (size - MS_HEADER * channels) * 2 / channels;
    return size < IMA_HEADER * channels ? 0 : 1 + (size / channels - IMA_HEADER) / IMA_GROUP * IMA_GROUP * 2;
}

/* Each field of the header, and each sample, is given for all channels in turn. */
static bool add_microsoft(const WavFormat *format, const uint8_t *block, size_t channel, float *levels,
                          size_t frames)
{
    enum { UNIT = 256, LEAST_STEP = 16 };
    static const int32_t growths[] = { 230, 230, 230, 230, 307, 409, 512, 614, 768 };
    size_t channels = format->channels;
    Slice weights = slice_from(format->coefficients, 4U * block[channel]);
    if (weights.size < 4)
        return false;
    int32_t step = (int32_t)little_endian(block + channels + 2 * channel, 2);
    int32_t level = signed_word(block + 3 * channels + 2 * channel);
    int32_t before = signed_word(block + 5 * channels + 2 * channel);
    levels[0] += (float)before;
    for (size_t i = 1; i < frames; i++) {
        if (i >= 2) {
            size_t at = (i - 2) * channels + channel;
            int32_t steps = ((block[MS_HEADER * channels + at / 2] >> (at % 2 ? 0 : 4) & 15) ^ 8) - 8;
            int64_t guess =
                (int64_t)level * signed_word(weights.data) + (int64_t)before * signed_word(weights.data + 2);
            before = level;
            level = clamp32(guess / UNIT + steps * step, INT16_MIN, INT16_MAX);
            step = clamp32(step * growths[abs(steps)] / UNIT, LEAST_STEP, UINT16_MAX);
        }
        levels[i] += (float)level;
    }
    return true;
}

/* The channels take turns, eight samples at a time. */
static void add_ima(const WavFormat *format, const uint8_t *block, size_t channel, float *levels,
                    size_t frames)
{
    static const int32_t steps[] = {
        7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,    28,
        31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,   118,
        130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,   494,
        544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878,  2066,
        2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845,  8630,
        9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
    };
    static const int32_t growths[] = { -1, -1, -1, -1, 2, 4, 6, 8 };
    int32_t level = signed_word(block + IMA_HEADER * channel);
    int32_t index = clamp32(block[IMA_HEADER * channel + 2], 0, COUNT_OF(steps) - 1);
    levels[0] += (float)level;
    for (size_t i = 0; i + 1 < frames; i++) {
        const uint8_t *group = block + ((1 + i / 8) * format->channels + channel) * IMA_GROUP;
        int32_t code = group[i % 8 / 2] >> (i % 2 ? 4 : 0), step = steps[index];
        int32_t change =
            step / 8 + (code & 1 ? step / 4 : 0) + (code & 2 ? step / 2 : 0) + (code & 4 ? step : 0);
        level = clamp32(code & 8 ? level - change : level + change, INT16_MIN, INT16_MAX);
        index = clamp32(index + growths[code & 7], 0, COUNT_OF(steps) - 1);
        levels[i + 1] += (float)level;
    }
}

bool adpcm_add(const WavFormat *format, const uint8_t *block, size_t channel, float *levels, size_t frames)
{
    if (format->encoding == WAV_MS_ADPCM)
        return add_microsoft(format, block, channel, levels, frames);
    add_ima(format, block, channel, levels, frames);
    return true;
}
