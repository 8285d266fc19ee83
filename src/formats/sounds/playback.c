#include "decoders.h"
#include "ogg.h"
#include "soundtracker.h"

struct Playback {
    const Decoder *decoder;
    void *state;
    Bytes file;
};

/* A full libxmp knows fifty more, but made games have only these. */
static const struct {
    TuneFormat format;
    size_t offset;
    const char *mark;
} marks[] = {
    { { "Ogg", DECODER_OGG }, 0, OGG_MARK },     { { "XM", DECODER_MODULE }, 0, "Extended Module: " },
    { { "IT", DECODER_MODULE }, 0, "IMPM" },     { { "S3M", DECODER_MODULE }, 44, "SCRM" },
    { { "MOD", DECODER_MODULE }, 1080, "M.K." }, { { "MOD", DECODER_MODULE }, 1080, "M!K!" },
    { { "MOD", DECODER_MODULE }, 1080, "M&K!" }, { { "MOD", DECODER_MODULE }, 1080, "N.T." },
    { { "MOD", DECODER_MODULE }, 1081, "CHN" },  { { "MOD", DECODER_MODULE }, 1082, "CH" },
};

static const TuneFormat soundtracker = { "MOD", DECODER_MODULE };

const TuneFormat *tune_format(const Bytes *file)
{
    Slice bytes = { file->items, (size_t)file->count };
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (slice_has(bytes, marks[i].offset, marks[i].mark))
            return &marks[i].format;
    return soundtracker_recognise(bytes) ? &soundtracker : NULL;
}

static bool start(Playback *playback, const Bytes *file, Error *err)
{
    const TuneFormat *format = tune_format(file);
    if (file->count == 0)
        return error_set(err, "The file is empty");
    if (!format)
        return error_set(err, "This is not a tracker module (MOD, S3M, XM or IT) or Ogg Vorbis");
    playback->decoder = decoders[format->decoder];
    if (!playback->decoder)
        return error_set(err, "This program was made without a decoder for %s", format->name);
    if (format == &soundtracker)
        playback->file = soundtracker_convert((Slice){ file->items, (size_t)file->count });
    else
        bytes_append(&playback->file, file->items, (size_t)file->count);
    playback->state =
        playback->decoder->open((Slice){ playback->file.items, (size_t)playback->file.count }, err);
    return playback->state;
}

Playback *playback_new(const Bytes *file, Error *err)
{
    Playback *playback = memory_new(sizeof *playback);
    if (start(playback, file, err))
        return playback;
    playback_free(playback);
    return NULL;
}

void playback_fill(Playback *playback, Stereo *out, int count)
{
    memset(out, 0, (size_t)count * sizeof *out);
    playback->decoder->fill(playback->state, out, count);
}

void playback_free(Playback *playback)
{
    if (!playback)
        return;
    if (playback->state)
        playback->decoder->close(playback->state);
    ARRAY_FREE(&playback->file);
    free(playback);
}
