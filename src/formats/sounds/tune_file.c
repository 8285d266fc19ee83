#include "vrstudio/formats/file.h"
#include "vrstudio/formats/music.h"

bool tune_check(const Bytes *file, Error *err)
{
    Playback *playback = playback_new(file, err);
    bool plays = playback;
    playback_free(playback);
    return plays;
}

bool tune_load(const char *path, Bytes *file, Error *err)
{
    if (file_read(path, MOST_TUNE_BYTES, file, err) && tune_check(file, err))
        return true;
    ARRAY_FREE(file);
    return false;
}

bool tunes_need(const World *world, DecoderId decoder)
{
    ARRAY_EACH (const Tune, tune, &world->tunes) {
        const TuneFormat *format = tune_format(&tune->file);
        if (format && format->decoder == decoder)
            return true;
    }
    return false;
}
