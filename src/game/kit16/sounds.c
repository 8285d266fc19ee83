/* The standard effects. Each is a few notes in a row; a note glides from one pitch to another as it fades. */
#include "../play/standard_sounds.h"
#include "vrstudio/world/world.h"

enum {
    MOST_NOTES = 4,
    PEAK = 9000,          /* so that three at once do not clip */
    ATTACK_SAMPLES = 40,  /* a note that starts at full strength clicks */
    PHASE_TURN = 1 << 16, /* one cycle of a wave */
};

typedef enum { SINE, SQUARE, SAW, NOISE } Wave;

typedef struct {
    Wave wave;
    int32_t from, to; /* Hz; noise takes a new level that often */
    int32_t milliseconds;
    int32_t percent; /* of PEAK */
} Note;

typedef struct {
    const char *name;
    Note notes[MOST_NOTES];
} Effect;

/* The engine plays 2 to 7. The sound drivers of 1991 had effects up to 20 whose sense is not known, so 8 to
 * 20 stay silent rather than be wrong, and ours for designers come after them. */
static const Effect effects[STANDARD_SOUNDS] = {
    [0] = { "Laser", { { SAW, 2400, 300, 260, 70 } } },
    [1] = { "Shooter", { { SQUARE, 300, 1200, 60, 50 }, { SQUARE, 1200, 200, 140, 50 } } },
    [2] = { "Bump", { { SINE, 170, 60, 110, 100 } } },
    [3] = { "Sensor's shot", { { NOISE, 6000, 3000, 40, 70 }, { SAW, 700, 90, 240, 80 } } },
    [4] = { "Player's shot", { { SQUARE, 1700, 260, 170, 50 } } },
    [5] = { "Climb", { { SINE, 200, 380, 70, 70 } } },
    [6] = { "Fall", { { SINE, 340, 130, 100, 70 } } },
    [7] = { "Hard fall", { { SINE, 700, 120, 140, 80 }, { NOISE, 1500, 200, 320, 100 } } },
    [21] = { "Ping", { { SINE, 1568, 1568, 450, 80 } } },
    [22] = { "Door", { { SAW, 70, 120, 420, 70 }, { NOISE, 700, 200, 130, 90 } } },
    [23] = { "Pick-up", { { SQUARE, 988, 988, 70, 45 }, { SQUARE, 1319, 1319, 260, 45 } } },
    [24] = { "Switch", { { NOISE, 9000, 5000, 25, 70 }, { SQUARE, 520, 480, 45, 45 } } },
    [25] = { "Lift", { { SAW, 55, 110, 900, 70 } } },
    [26] = { "Explosion", { { NOISE, 3500, 120, 1000, 100 } } },
    [27] = { "Teleport",
             { { SINE, 300, 1400, 130, 80 }, { SINE, 450, 2100, 130, 70 }, { SINE, 600, 2800, 260, 60 } } },
    [28] = { "Alarm",
             { { SQUARE, 880, 880, 170, 50 },
               { SQUARE, 660, 660, 170, 50 },
               { SQUARE, 880, 880, 170, 50 },
               { SQUARE, 660, 660, 170, 50 } } },
    [29] = { "Refusal", { { SAW, 140, 140, 120, 70 }, { SAW, 110, 110, 240, 70 } } },
    [30] = { "Win",
             { { SQUARE, 523, 523, 130, 50 },
               { SQUARE, 659, 659, 130, 50 },
               { SQUARE, 784, 784, 130, 50 },
               { SQUARE, 1047, 1047, 600, 50 } } },
    [31] = { "Lose",
             { { SAW, 392, 392, 240, 70 },
               { SAW, 370, 370, 240, 70 },
               { SAW, 349, 349, 240, 70 },
               { SAW, 330, 290, 750, 70 } } },
};

/* Returns the level, within 16 bits, after so many cycles and parts of a cycle. */
static int32_t wave_level(Wave wave, uint32_t phase)
{
    Angle part = (Angle)phase;
    uint32_t cycle = phase / PHASE_TURN;
    switch (wave) {
    case SINE:
        return angle_sin(part) / (TRIG_ONE / INT16_MAX);
    case SQUARE:
        return part < PHASE_TURN / 2 ? INT16_MAX : -INT16_MAX;
    case SAW:
        return part + INT16_MIN;
    case NOISE:
        break;
    }
    uint32_t scrambled = cycle * 0x9E3779B1U;
    return (int32_t)((scrambled ^ scrambled >> 15) * 0x85EBCA6BU >> 16) + INT16_MIN;
}

static void append_note(Bytes *samples, const Note *note)
{
    int32_t length = note->milliseconds * SOUND_RATE / 1000;
    int64_t peak = PEAK * note->percent / 100;
    uint32_t phase = 0;
    for (int32_t i = 0; i < length; i++) {
        int64_t pitch = note->from + (int64_t)(note->to - note->from) * i / length;
        int64_t strength = peak * (length - i) / length * min32(i, ATTACK_SAMPLES) / ATTACK_SAMPLES;
        append_sample(samples, wave_level(note->wave, phase) * strength / INT16_MAX);
        phase += (uint32_t)(pitch * PHASE_TURN / SOUND_RATE);
    }
}

const char *effect_name(int32_t slot)
{
    return slot >= 0 && slot < STANDARD_SOUNDS ? effects[slot].name : NULL;
}

void effect_synthesize(int32_t slot, Bytes *samples)
{
    for (int i = 0; i < MOST_NOTES; i++)
        append_note(samples, &effects[slot].notes[i]);
}
