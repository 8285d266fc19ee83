#include "speaker.h"

#include <SDL.h>

enum { BUFFER_MOMENTS = 1024 };

static void fill(void *context, uint8_t *buffer, int size)
{
    Speaker *speaker = context;
    int count = size / (int)sizeof(Stereo);
    SDL_memset(buffer, 0, (size_t)size);
    if (speaker->music)
        playback_fill(speaker->music, (Stereo *)buffer, count);
    mixer_blend(&speaker->mixer, speaker->volumes, (Stereo *)buffer, count);
}

static bool has_device(Speaker *speaker)
{
    SDL_AudioSpec wanted = { .freq = MUSIC_RATE,
                             .format = AUDIO_S16SYS,
                             .channels = 2,
                             .samples = BUFFER_MOMENTS,
                             .callback = fill,
                             .userdata = speaker };
    if (!speaker->tried && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
        SDL_PauseAudioDevice(speaker->device, false);
    }
    speaker->tried = true;
    return speaker->device;
}

void speaker_play(Speaker *speaker, const World *world, int32_t slot)
{
    if (!has_device(speaker))
        return;
    SDL_LockAudioDevice(speaker->device);
    mixer_start(&speaker->mixer, world, slot);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_play_music(Speaker *speaker, const Tune *tune)
{
    Playback *before = speaker->music;
    Playback *next = tune && has_device(speaker) ? playback_new(&tune->file, NULL) : NULL;
    SDL_LockAudioDevice(speaker->device);
    speaker->music = next;
    SDL_UnlockAudioDevice(speaker->device);
    playback_free(before);
}

void speaker_set_volumes(Speaker *speaker, Volumes volumes)
{
    SDL_LockAudioDevice(speaker->device);
    speaker->volumes = volumes;
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_hush(Speaker *speaker)
{
    SDL_LockAudioDevice(speaker->device);
    mixer_stop(&speaker->mixer);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_suspend(Speaker *speaker, bool suspended)
{
    SDL_PauseAudioDevice(speaker->device, suspended);
}

void speaker_close(Speaker *speaker)
{
    SDL_CloseAudioDevice(speaker->device);
    playback_free(speaker->music);
    mixer_stop(&speaker->mixer);
}
