#include "music.h"

#include "vrstudio/formats/music.h"

static Bytes file;
static Playback *playback;
static ARRAY(Stereo) moments;

uint8_t *music_room(int size)
{
    ARRAY_RESIZE(&file, size);
    return file.items;
}

bool music_open(void)
{
    playback = playback_new(&file, NULL);
    ARRAY_FREE(&file);
    return playback;
}

const Stereo *music_next(int count)
{
    ARRAY_RESIZE(&moments, count);
    playback_fill(playback, moments.items, count);
    return moments.items;
}

void music_close(void)
{
    playback_free(playback);
    playback = NULL;
}
