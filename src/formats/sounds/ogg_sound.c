#include "ogg.h"
#include "steps.h"

#include <math.h>

bool ogg_decode(Slice file, Bytes *samples, Error *err)
{
    Ogg *ogg = ogg_open(file, err);
    if (!ogg)
        return false;
    int32_t most = ogg_rate(ogg) * MOST_SOUND_SECONDS;
    Levels levels = { 0 };
    for (Moment moment; levels.count <= most && ogg_next(ogg, &moment);)
        ARRAY_PUSH(&levels, fmaxf(-1, fminf((moment.left + moment.right) / 2, 1)) * FULL_SCALE);
    bool fits = levels.count <= most;
    if (fits)
        resample(&levels, (uint32_t)ogg_rate(ogg), samples);
    ARRAY_FREE(&levels);
    ogg_close(ogg);
    return fits || sound_too_long(err);
}
