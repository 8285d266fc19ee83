/* sound.h: what the slots sound like, and a mixer that plays several at once, over music that it is handed.
 */
#pragma once

#include "vrstudio/world/world.h"

enum {
    MIXER_VOICES = 8,
    MUSIC_RATE = 2 * SOUND_RATE,
    FULL_VOLUME = 100,
    MUSIC_SHARE =
        50, /* the percentage of its own strength that music has at most, so that effects are heard */
};

/* One moment of music. */
typedef struct {
    int16_t left, right;
} Stereo;

/* Percentages of each sample. */
typedef struct {
    int32_t music, effects;
} Volumes;

#define USUAL_VOLUMES ((Volumes){ MUSIC_SHARE, FULL_VOLUME })

typedef struct {
    int32_t channel;
    Bytes samples; /* as a Sound's; its own copy, so the world may change while it plays */
    int played;    /* bytes */
} Voice;

/* All zeros is a silent one. */
typedef struct {
    ARRAY(Voice) voices; /* the oldest first */
    int16_t last;        /* the level from which mixer_blend goes on */
} Mixer;

/* Returns the name of the slot's standard effect, or NULL if the slot is silent until a world fills it. */
const char *sound_standard_name(const World *world, int32_t slot);
/* Returns the samples of the world's sound in that slot, or else of the standard one, for the caller to free.
 * Any number that has no sound gives none. */
Bytes sound_samples(const World *world, int32_t slot);
/* Returns a number that the slot shares with the sounds that it cuts off. An 8-bit world has only one. */
int32_t sound_channel(const World *world, int32_t slot);

/* Starts a slot in place of whatever has its channel. With every voice busy, the oldest stops. */
void mixer_start(Mixer *mixer, const World *world, int32_t slot);
/* Writes the next `count` samples, in mono at SOUND_RATE, which are zero when nothing is playing. */
void mixer_fill(Mixer *mixer, int16_t *out, int count);
/* Turns an even `count` of moments of music, at MUSIC_RATE, into all that is to be heard. */
void mixer_blend(Mixer *mixer, Volumes volumes, Stereo *music, int count);
/* Stops every sound and releases its memory. The mixer can be used again. */
void mixer_stop(Mixer *mixer);
