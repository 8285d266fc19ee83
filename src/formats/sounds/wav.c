/* A recorder that was stopped, or wrote to a pipe, leaves lengths that are too great. So the sound is as much
 * of it as the file holds. */
#include "steps.h"

#include <math.h>

enum { FORM_TYPE = 8, FORM_HEADER = 12, EXTENSIBLE = 0xFFFE };
/* In the format chunk. */
enum {
    CHANNELS = 2,
    RATE = 4,
    BLOCK_SIZE = 12,
    BITS = 14,
    LEAST_FORMAT = 16,
    BLOCK_FRAMES = 18,
    COEFFICIENTS = 22
};
enum { TRUE_ENCODING = 24, EXTENSIBLE_FORMAT = 40 };

static float from_pcm(const uint8_t *sample, size_t size)
{
    uint32_t value = little_endian(sample, size) << (32 - 8 * size);
    return (float)(int32_t)(size == 1 ? value ^ 0x80000000 : value) / 65536;
}

static float from_float(const uint8_t *sample, size_t size)
{
    union {
        uint32_t bits;
        float value;
    } single = { little_endian(sample, 4) };
    union {
        uint64_t bits;
        double value;
    } twice = { (uint64_t)little_endian(sample + size - 4, 4) << 32 | single.bits };
    double value = size == 4 ? single.value : twice.value;
    return isnan(value) ? 0 : (float)(fmax(-1, fmin(value, 1)) * FULL_SCALE);
}

/* The telephone's two encodings are a sign, three bits of exponent and four of fraction. */
static float from_a_law(const uint8_t *sample, size_t size)
{
    uint32_t code = little_endian(sample, size) ^ 0x55, exponent = code >> 4 & 7,
             fraction = (code & 15) * 16 + 8;
    float level = (float)(exponent ? (fraction + 256) << (exponent - 1) : fraction);
    return code & 0x80 ? level : -level;
}

static float from_mu_law(const uint8_t *sample, size_t size)
{
    enum { BIAS = 132 };
    uint32_t code = ~little_endian(sample, size);
    float level = (float)((((code & 15) * 8 + BIAS) << (code >> 4 & 7)) - BIAS);
    return code & 0x80 ? -level : level;
}

typedef struct {
    uint32_t encoding, least_bits, most_bits;
    float (*level)(const uint8_t *sample, size_t size); /* NULL for ADPCM */
} Encoding;

static const Encoding encodings[] = {
    { WAV_PCM, 1, 32, from_pcm },    { WAV_FLOAT, 32, 32, from_float }, { WAV_FLOAT, 64, 64, from_float },
    { WAV_A_LAW, 8, 8, from_a_law }, { WAV_MU_LAW, 8, 8, from_mu_law }, { WAV_MS_ADPCM, 4, 4, NULL },
    { WAV_IMA_ADPCM, 4, 4, NULL },
};

static const Encoding *encoding_of(const WavFormat *format)
{
    for (const Encoding *row = encodings; row < encodings + COUNT_OF(encodings); row++)
        if (row->encoding == format->encoding && format->bits >= row->least_bits &&
            format->bits <= row->most_bits)
            return row;
    return NULL;
}

static bool damaged(Error *err)
{
    return error_set(err, "The WAV file is damaged or cut short");
}

static bool read_format(Slice chunk, WavFormat *format, Error *err)
{
    if (chunk.size < LEAST_FORMAT)
        return damaged(err);
    bool extensible = little_endian(chunk.data, 2) == EXTENSIBLE && chunk.size >= EXTENSIBLE_FORMAT;
    *format = (WavFormat){ .encoding = little_endian(chunk.data + (extensible ? TRUE_ENCODING : 0), 2),
                           .channels = little_endian(chunk.data + CHANNELS, 2),
                           .rate = little_endian(chunk.data + RATE, 4),
                           .bits = little_endian(chunk.data + BITS, 2),
                           .block_frames = 1,
                           .coefficients = slice_from(chunk, COEFFICIENTS) };
    const Encoding *encoding = encoding_of(format);
    if (!encoding)
        return error_set(err, "The WAV file has encoding %u with %u bits, which is unknown; save it as PCM",
                         format->encoding, format->bits);
    if (!rate_is_possible(format->rate, err))
        return false;
    if (format->channels == 0)
        return damaged(err);
    format->block_size = format->channels * ((format->bits + 7) / 8);
    if (encoding->level)
        return true;
    format->block_size = little_endian(chunk.data + BLOCK_SIZE, 2);
    format->block_frames = adpcm_frames(format, format->block_size);
    size_t stated = chunk.size >= BLOCK_FRAMES + 2 ? little_endian(chunk.data + BLOCK_FRAMES, 2) : 0;
    if (stated > 0 && stated < format->block_frames)
        format->block_frames = stated;
    return format->block_frames > 0 || damaged(err);
}

/* ADPCM's last block may be short, or else padded beyond the length that the fact chunk gives. */
static size_t count_frames(const WavFormat *format, Slice data, Slice fact)
{
    size_t frames = data.size / format->block_size * format->block_frames;
    if (encoding_of(format)->level)
        return frames;
    size_t last = adpcm_frames(format, data.size % format->block_size);
    frames += last < format->block_frames ? last : format->block_frames;
    size_t stated = fact.size >= 4 ? little_endian(fact.data, 4) : 0;
    return stated > 0 && stated < frames && frames - stated < format->block_frames ? stated : frames;
}

static bool mix_channels(const WavFormat *format, const uint8_t *block, Levels *levels)
{
    const Encoding *encoding = encoding_of(format);
    size_t count = (size_t)levels->count, sample_size = format->block_size / format->channels;
    for (size_t at = 0; at < count; at += format->block_frames) {
        size_t frames = count - at < format->block_frames ? count - at : format->block_frames;
        const uint8_t *start = block + at / format->block_frames * format->block_size;
        for (size_t channel = 0; channel < format->channels; channel++) {
            if (encoding->level)
                levels->items[at] += encoding->level(start + channel * sample_size, sample_size);
            else if (!adpcm_add(format, start, channel, levels->items + at, frames))
                return false;
        }
    }
    ARRAY_EACH (float, level, levels)
        *level /= (float)format->channels;
    return true;
}

bool wav_decode(Slice file, Bytes *samples, Error *err)
{
    if (!slice_has(file, 0, "RIFF") || !slice_has(file, FORM_TYPE, "WAVE"))
        return error_set(err, "This cannot be read as a WAV file or as Ogg Vorbis: it begins as neither");
    Slice chunks = slice_from(file, FORM_HEADER), data = slice_find_chunk(chunks, "data", little_endian);
    WavFormat format;
    if (!read_format(slice_find_chunk(chunks, "fmt ", little_endian), &format, err))
        return false;
    size_t frames = count_frames(&format, data, slice_find_chunk(chunks, "fact", little_endian));
    if (frames == 0)
        return error_set(err, "The WAV file has no sound in it");
    if (frames > (size_t)format.rate * MOST_SOUND_SECONDS)
        return sound_too_long(err);
    Levels levels = { 0 };
    ARRAY_RESIZE(&levels, (int)frames);
    bool whole = mix_channels(&format, data.data, &levels);
    if (whole)
        resample(&levels, format.rate, samples);
    ARRAY_FREE(&levels);
    return whole || damaged(err);
}
