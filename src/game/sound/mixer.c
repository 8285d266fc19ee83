#include "../play/rules.h"
#include "vrstudio/game/sound.h"

const char *sound_standard_name(const World *world, int32_t slot)
{
    return world_rules(world)->sound_name(slot);
}

Bytes sound_samples(const World *world, int32_t slot)
{
    Bytes samples = { 0 };
    const Sound *own = world_sound(world, slot);
    if (own)
        bytes_append(&samples, own->samples.items, (size_t)own->samples.count);
    else if (sound_standard_name(world, slot))
        world_rules(world)->synthesize(slot, &samples);
    return samples;
}

int32_t sound_channel(const World *world, int32_t slot)
{
    return world_rules(world)->one_sound ? 0 : slot;
}

static void drop_voice(Mixer *mixer, int index)
{
    ARRAY_FREE(&mixer->voices.items[index].samples);
    ARRAY_REMOVE(&mixer->voices, index);
}

void mixer_start(Mixer *mixer, const World *world, int32_t slot)
{
    Voice voice = { .channel = sound_channel(world, slot), .samples = sound_samples(world, slot) };
    if (voice.samples.count == 0)
        return;
    for (int i = mixer->voices.count - 1; i >= 0; i--)
        if (mixer->voices.items[i].channel == voice.channel)
            drop_voice(mixer, i);
    if (mixer->voices.count == MIXER_VOICES)
        drop_voice(mixer, 0);
    ARRAY_PUSH(&mixer->voices, voice);
}

static bool has_ended(const Voice *voice)
{
    return voice->played >= voice->samples.count;
}

static int16_t next_sample(Voice *voice)
{
    if (has_ended(voice))
        return 0;
    const uint8_t *bytes = voice->samples.items + voice->played;
    voice->played += 2;
    return (int16_t)(bytes[0] | bytes[1] << 8);
}

void mixer_fill(Mixer *mixer, int16_t *out, int count)
{
    for (int i = 0; i < count; i++) {
        int32_t sum = 0;
        ARRAY_EACH (Voice, voice, &mixer->voices)
            sum += next_sample(voice);
        out[i] = (int16_t)clamp32(sum, INT16_MIN, INT16_MAX);
    }
    for (int i = mixer->voices.count - 1; i >= 0; i--)
        if (has_ended(&mixer->voices.items[i]))
            drop_voice(mixer, i);
}

static int16_t blend(Volumes volumes, int32_t music, int32_t effects)
{
    return (int16_t)clamp32((music * volumes.music + effects * volumes.effects) / FULL_VOLUME, INT16_MIN,
                            INT16_MAX);
}

/* Effects have half the rate, so each sample is led up to by the level half way from the one before. */
void mixer_blend(Mixer *mixer, Volumes volumes, Stereo *music, int count)
{
    for (int i = 0; i < count; i++) {
        int32_t before = mixer->last;
        if (i % 2 == 0)
            mixer_fill(mixer, &mixer->last, 1);
        int32_t effects = (before + mixer->last) / 2;
        music[i] =
            (Stereo){ blend(volumes, music[i].left, effects), blend(volumes, music[i].right, effects) };
    }
}

void mixer_stop(Mixer *mixer)
{
    ARRAY_EACH (Voice, voice, &mixer->voices)
        ARRAY_FREE(&voice->samples);
    ARRAY_FREE(&mixer->voices);
}
