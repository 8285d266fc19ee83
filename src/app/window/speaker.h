/* speaker.h: the mixer and a tune on an audio device, or silence where there is none. */
#pragma once

#include "vrstudio/formats/music.h"

#include <SDL_audio.h>

/* All zeros to begin with, and silent until it is given volumes. It must not move once it has played. */
typedef struct {
    bool tried; /* the device is opened for the first sound, which keeps it out of the time to start */
    SDL_AudioDeviceID device;
    Mixer mixer;
    Playback *music; /* may be NULL */
    Volumes volumes;
} Speaker;

/* Starts the sound in one of the world's slots. */
void speaker_play(Speaker *speaker, const World *world, int32_t slot);
/* Loops a tune in place of any other. NULL is silence, and so is a tune that cannot be played. */
void speaker_play_music(Speaker *speaker, const Tune *tune);
void speaker_set_volumes(Speaker *speaker, Volumes volumes);
/* Stops every sound but the music. */
void speaker_hush(Speaker *speaker);
/* Holds all sound where it is, or lets it go on. */
void speaker_suspend(Speaker *speaker, bool suspended);
void speaker_close(Speaker *speaker);
