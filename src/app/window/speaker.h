/* speaker.h: the mixer on an audio device, or silence where there is none. */
#pragma once

#include "vrstudio/game/sound.h"

#include <SDL_audio.h>

/* All zeros to begin with. It must not move once it has played. */
typedef struct {
    bool tried; /* the device is opened for the first sound, which keeps it out of the time to start */
    SDL_AudioDeviceID device;
    Mixer mixer;
} Speaker;

/* Starts the sound in one of the world's slots. */
void speaker_play(Speaker *speaker, const World *world, int32_t slot);
/* Stops every sound. */
void speaker_hush(Speaker *speaker);
void speaker_close(Speaker *speaker);
