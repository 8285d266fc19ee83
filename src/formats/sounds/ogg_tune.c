/* Ogg Vorbis as music. It is brought to our rate as it plays, along a cubic through four moments. */
#include "decoders.h"
#include "ogg.h"

#include <math.h>

enum { KEPT = 4 };

typedef struct {
    Ogg *ogg;
    Moment kept[KEPT]; /* what is heard lies between the middle two */
    int32_t phase;     /* how far, in parts of MUSIC_RATE */
} OggTune;

static void *open_tune(Slice file, Error *err)
{
    OggTune tune = { ogg_open(file, err), .phase = (KEPT - 1) * MUSIC_RATE };
    return tune.ogg ? memory_copy(&tune, sizeof tune) : NULL;
}

static bool advance(OggTune *tune)
{
    memmove(tune->kept, tune->kept + 1, (KEPT - 1) * sizeof *tune->kept);
    if (ogg_next(tune->ogg, &tune->kept[KEPT - 1]))
        return true;
    ogg_rewind(tune->ogg);
    return ogg_next(tune->ogg, &tune->kept[KEPT - 1]);
}

/* Catmull and Rom's curve, `part` of the way from b to c. */
static int16_t between(float a, float b, float c, float d, float part)
{
    float level = b + part / 2 * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)));
    return (int16_t)(fmaxf(-1, fminf(level, 1)) * INT16_MAX);
}

static void fill_tune(void *state, Stereo *out, int count)
{
    OggTune *tune = state;
    const Moment *kept = tune->kept;
    for (int i = 0; i < count; i++) {
        for (; tune->phase >= MUSIC_RATE; tune->phase -= MUSIC_RATE)
            if (!advance(tune))
                return;
        float part = (float)tune->phase / MUSIC_RATE;
        out[i] = (Stereo){ between(kept[0].left, kept[1].left, kept[2].left, kept[3].left, part),
                           between(kept[0].right, kept[1].right, kept[2].right, kept[3].right, part) };
        tune->phase += ogg_rate(tune->ogg);
    }
}

static void close_tune(void *state)
{
    ogg_close(((OggTune *)state)->ogg);
    free(state);
}

const Decoder ogg_decoder = { open_tune, fill_tune, close_tune };
