#include "speaker.h"

#include <SDL.h>

enum { BUFFER_SAMPLES = 512 };

static void fill(void *mixer, uint8_t *buffer, int size)
{
    mixer_fill(mixer, (int16_t *)buffer, size / (int)sizeof(int16_t));
}

static void open_device(Speaker *speaker)
{
    SDL_AudioSpec wanted = { .freq = SOUND_RATE,
                             .format = AUDIO_S16SYS,
                             .channels = 1,
                             .samples = BUFFER_SAMPLES,
                             .callback = fill,
                             .userdata = &speaker->mixer };
    speaker->tried = true;
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    SDL_PauseAudioDevice(speaker->device, false);
}

void speaker_play(Speaker *speaker, const World *world, int32_t slot)
{
    if (!speaker->tried)
        open_device(speaker);
    if (!speaker->device)
        return;
    SDL_LockAudioDevice(speaker->device);
    mixer_start(&speaker->mixer, world, slot);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_hush(Speaker *speaker)
{
    SDL_LockAudioDevice(speaker->device);
    mixer_stop(&speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_close(Speaker *speaker)
{
    SDL_CloseAudioDevice(speaker->device);
    mixer_stop(&speaker->mixer);
}
