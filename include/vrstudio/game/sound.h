/* sound.h: what the 32 slots sound like, and a mixer that plays several at once, in mono at SOUND_RATE. */
#pragma once

#include "vrstudio/world/world.h"

enum { MIXER_VOICES = 8 };

typedef struct {
    int32_t channel;
    Bytes samples; /* as a Sound's; its own copy, so the world may change while it plays */
    int played;    /* bytes */
} Voice;

/* All zeros is a silent one. */
typedef struct {
    ARRAY(Voice) voices; /* the oldest first */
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
/* Writes the next `count` samples, which are zero when nothing is playing. */
void mixer_fill(Mixer *mixer, int16_t *out, int count);
/* Stops every sound and releases its memory. The mixer can be used again. */
void mixer_stop(Mixer *mixer);
