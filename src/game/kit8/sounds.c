/* The 8-bit Kit's sounds, as the CPC's three-voice chip made them. The other machines' are not known. */
#include "../play/standard_sounds.h"
#include "vrstudio/world/world.h"

enum {
    VOICES = 3,
    CHIP_RATE = 125000, /* counts a second; a tone turns over each time that they reach its period */
    TICK_SAMPLES = SOUND_RATE / 50,
    PERIOD_BITS = 0xFFF,
    NOISE_BITS = 0x1F,
    LOUDEST = 15,
    VOICE_PEAK = 2500,
};

typedef struct {
    const char *name;
    int32_t periods[VOICES], noise;
    uint8_t mixer; /* a clear bit lets a voice have its tone (0 to 2) or the noise (3 to 5) */
    int32_t gap;   /* ticks left out between updates */
    int32_t period_step, volume_step, noise_step;
    int32_t ticks;
} ChipSound;

static const ChipSound sounds[] = {
    { "Silence", { 0, 0, 0 }, 0, 0x3F, 0, 0, 0, 0, 2 },
    { "Ping", { 15, 15, 15 }, 0, 0x38, 1, 0, -1, 0, 30 },
    { "Buzz", { 3072, 3073, 3074 }, 0, 0x38, 0, 16, 0, 0, 64 },
    { "Fire", { 17, 0, 0 }, 0, 0x3E, 0, 20, 0, 0, 16 },
    { "Activate", { 320, 384, 448 }, 0, 0x38, 1, -96, 0, 0, 16 },
    { "Bump", { 192, 2304, 1792 }, 16, 0x38, 0, 127, 0, -96, 10 },
    { "Fall", { 240, 0, 0 }, 0, 0x36, 1, 8, -1, 1, 28 },
    { "Fail", { 4096, 4112, 4128 }, 0, 0x38, 0, 4, 0, 0, 144 },
    { "Bonus 1", { 2048, 2064, 2080 }, 0, 0x38, 0, -16, 0, 0, 128 },
    { "Bonus 2", { 2048, 2112, 2176 }, 0, 0x30, 0, -32, 0, 4, 65 },
    { "Bonus 3", { 256, 512, 768 }, 0, 0x38, 0, -16, 0, -1, 52 },
    { "Door open", { 2048, 2064, 2080 }, 32, 0x36, 0, 1, 0, 1, 32 },
    { "Door close", { 2048, 2064, 2080 }, 32, 0x36, 0, -1, 0, -1, 32 },
};

/* The chip's volumes, in 255ths: each is about 3 dB below the next. */
static const uint8_t loudness[LOUDEST + 1] = { 0, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 90, 128, 180, 255 };

typedef struct {
    int32_t counts[VOICES + 1]; /* of each tone, and of the noise */
    bool high[VOICES];
    uint32_t hiss;
} Chip;

static bool runs_out(int32_t *count, int32_t period)
{
    if (++*count < period)
        return false;
    *count = 0;
    return true;
}

/* Advances one count, and returns the sum of the voices, each -1 or 1; one that is switched off adds 0. */
static int32_t chip_count(Chip *chip, const ChipSound *sound, int32_t updates)
{
    if (runs_out(&chip->counts[VOICES],
                 2 * max32(1, (sound->noise + updates * sound->noise_step) & NOISE_BITS)))
        chip->hiss = chip->hiss >> 1 | ((chip->hiss ^ chip->hiss >> 3) & 1) << 16;
    int32_t sum = 0;
    for (int voice = 0; voice < VOICES; voice++) {
        int32_t period = (sound->periods[voice] + updates * sound->period_step) & PERIOD_BITS;
        chip->high[voice] ^= runs_out(&chip->counts[voice], period);
        bool no_tone = sound->mixer >> voice & 1, no_noise = sound->mixer >> (VOICES + voice) & 1;
        if (!no_tone || !no_noise)
            sum += (no_tone || chip->high[voice]) && (no_noise || chip->hiss & 1) ? 1 : -1;
    }
    return sum;
}

const char *chip_name(int32_t slot)
{
    return slot >= 0 && slot < COUNT_OF(sounds) ? sounds[slot].name : NULL;
}

/* A sample is the mean of the counts that it spans, so a tone too high to hear makes no lower one. */
void chip_synthesize(int32_t slot, Bytes *samples)
{
    const ChipSound *sound = &sounds[slot];
    Chip chip = { .hiss = 1 };
    for (int64_t sample = 0; sample < (sound->ticks - 1) * TICK_SAMPLES; sample++) {
        int32_t updates = (int32_t)(sample / TICK_SAMPLES / (sound->gap + 1));
        int64_t counts = (sample + 1) * CHIP_RATE / SOUND_RATE - sample * CHIP_RATE / SOUND_RATE;
        int64_t sum = 0;
        for (int i = 0; i < counts; i++)
            sum += chip_count(&chip, sound, updates);
        int32_t volume = clamp32(LOUDEST + updates * sound->volume_step, 0, LOUDEST);
        append_sample(samples, round_div(sum * VOICE_PEAK * loudness[volume], counts * UINT8_MAX));
    }
}
