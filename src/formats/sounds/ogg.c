/* By libvorbisfile. */
#include "ogg.h"

#include "steps.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { FIRST_PACKET = 28, BLOCK_MOMENTS = 4096, MOST_HOLES = 64 };

struct Ogg {
    OggVorbis_File vorbis;
    Slice file;
    size_t at;
    float **block; /* by channel; the library's */
    int channels;
    long count, taken;
};

static size_t read_file(void *to, size_t size, size_t count, void *source)
{
    Ogg *ogg = source;
    size_t left = (ogg->file.size - ogg->at) / size;
    count = count < left ? count : left;
    memcpy(to, ogg->file.data + ogg->at, count * size);
    ogg->at += count * size;
    return count;
}

static int seek_file(void *source, ogg_int64_t offset, int whence)
{
    Ogg *ogg = source;
    offset += (ogg_int64_t)(whence == SEEK_SET ? 0 : whence == SEEK_CUR ? ogg->at : ogg->file.size);
    if (offset < 0 || offset > (ogg_int64_t)ogg->file.size)
        return -1;
    ogg->at = (size_t)offset;
    return 0;
}

static long tell_file(void *source)
{
    return (long)((const Ogg *)source)->at;
}

/* A hole is a damaged page, after which the music goes on. */
static bool has_more(Ogg *ogg)
{
    if (ogg->taken < ogg->count)
        return true;
    ogg->taken = 0;
    ogg->count = OV_HOLE;
    for (int holes = 0; ogg->count == OV_HOLE && holes < MOST_HOLES; holes++)
        ogg->count = ov_read_float(&ogg->vorbis, &ogg->block, BLOCK_MOMENTS, NULL);
    if (ogg->count <= 0)
        return false;
    ogg->channels = ov_info(&ogg->vorbis, -1)->channels;
    return true;
}

/* Files that were joined end to end are one file of several streams. */
static bool has_one_rate(Ogg *ogg, Error *err)
{
    long rate = ov_info(&ogg->vorbis, 0)->rate;
    for (int stream = 1; stream < ov_streams(&ogg->vorbis); stream++)
        if (ov_info(&ogg->vorbis, stream)->rate != rate)
            return error_set(err, "The Ogg file has parts of different rates; save it again as one");
    return rate_is_possible(rate, err);
}

static bool start(Ogg *ogg, Error *err)
{
    if (slice_has(ogg->file, FIRST_PACKET, "OpusHead"))
        return error_set(err, "The Ogg file holds Opus; save it as Ogg Vorbis");
    ov_callbacks callbacks = { .read_func = read_file, .seek_func = seek_file, .tell_func = tell_file };
    if (ov_open_callbacks(ogg, &ogg->vorbis, NULL, 0, callbacks) != 0)
        return error_set(err, "The Ogg file is damaged or cut short, or holds something other than Vorbis");
    return has_one_rate(ogg, err) && (has_more(ogg) || error_set(err, "The Ogg file has no sound in it"));
}

Ogg *ogg_open(Slice file, Error *err)
{
    Ogg *ogg = memory_new(sizeof *ogg);
    ogg->file = file;
    if (start(ogg, err))
        return ogg;
    ogg_close(ogg);
    return NULL;
}

void ogg_close(Ogg *ogg)
{
    ov_clear(&ogg->vorbis);
    free(ogg);
}

int32_t ogg_rate(const Ogg *ogg)
{
    return (int32_t)ogg->vorbis.vi->rate;
}

/* One channel, or more than two, are heard alike in both ears. */
bool ogg_next(Ogg *ogg, Moment *moment)
{
    if (!has_more(ogg))
        return false;
    long at = ogg->taken++;
    float mean = 0;
    for (int channel = 0; channel < ogg->channels; channel++)
        mean += ogg->block[channel][at] / (float)ogg->channels;
    *moment = ogg->channels == 2 ? (Moment){ ogg->block[0][at], ogg->block[1][at] } : (Moment){ mean, mean };
    return true;
}

void ogg_rewind(Ogg *ogg)
{
    ogg->count = 0;
    ov_raw_seek(&ogg->vorbis, 0);
}
