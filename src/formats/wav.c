#include "vrstudio/formats/wav.h"

#include "vrstudio/formats/file.h"

#include <SDL.h>

enum { MOST_WAV_BYTES = 128 << 20, LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };

static bool check_length(const SDL_AudioSpec *spec, uint32_t size, Error *err)
{
    if (spec->freq < LOWEST_RATE || spec->freq > HIGHEST_RATE)
        return error_set(err, "The sound has %d samples a second, and must have %d to %d", spec->freq,
                         LOWEST_RATE, HIGHEST_RATE);
    int64_t frames = size / (spec->channels * SDL_AUDIO_BITSIZE(spec->format) / 8U);
    if (frames == 0)
        return error_set(err, "The WAV file has no sound in it");
    if (frames > (int64_t)spec->freq * MOST_SOUND_SECONDS)
        return error_set(err, "The sound lasts longer than the %d seconds that a slot holds",
                         MOST_SOUND_SECONDS);
    return true;
}

static bool convert(const SDL_AudioSpec *spec, const uint8_t *data, uint32_t size, Bytes *samples, Error *err)
{
    SDL_AudioCVT job;
    if (SDL_BuildAudioCVT(&job, spec->format, spec->channels, spec->freq, AUDIO_S16LSB, 1, SOUND_RATE) < 0)
        return error_set(err, "The sound cannot be converted: %s", SDL_GetError());
    job.len = (int)size;
    job.buf = memcpy(memory_new((size_t)size * (size_t)job.len_mult), data, size);
    bool converted = SDL_ConvertAudio(&job) == 0;
    if (converted)
        bytes_append(samples, job.buf, (size_t)job.len_cvt);
    free(job.buf);
    return converted || error_set(err, "The sound cannot be converted: %s", SDL_GetError());
}

static bool decode(const Bytes *file, Bytes *samples, Error *err)
{
    SDL_AudioSpec spec;
    uint8_t *data;
    uint32_t size;
    if (file->count == 0)
        return error_set(err, "The file is empty");
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file->items, file->count), true, &spec, &data, &size))
        return error_set(err, "This cannot be read as a WAV file: %s", SDL_GetError());
    bool decoded = check_length(&spec, size, err) && convert(&spec, data, size, samples, err);
    SDL_FreeWAV(data);
    return decoded;
}

bool wav_load(const char *path, Bytes *samples, Error *err)
{
    Bytes file = { 0 };
    *samples = (Bytes){ 0 };
    bool loaded = file_read(path, MOST_WAV_BYTES, &file, err) && decode(&file, samples, err);
    ARRAY_FREE(&file);
    return loaded;
}
