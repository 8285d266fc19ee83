/* The PC speaker plays a square wave, whose period is a divisor of its clock. An effect starts at a divisor
 * and goes through a pattern of segments, each of which adds to it in even steps. */
#include "sound_driver.h"

#include "../io/remarks.h"

enum { ENTRY_POINTS = 0x100, ENTRY_COUNT = 4, FAR_RETURN = 0xCB, IDLE_SIZE = ENTRY_POINTS + 3 * ENTRY_COUNT };
enum { EFFECT_COUNT = 0x323, EFFECTS = 0x325, EFFECT_SIZE = 4, MOST_EFFECTS = 20, NO_PATTERN = 0xFF };
enum { PATTERNS = 0x375, PATTERN_SPACING = 5, SEGMENT_SIZE = 4 };
enum { CLOCK_RATE = 1193182, CLOCKS_TO_A_TICK = 3637, PEAK = 4500 };
enum { MOST_SAMPLES = MOST_SOUND_SECONDS * SOUND_RATE };

typedef enum { DRIVER_SPEAKER, DRIVER_ADLIB, DRIVER_UNKNOWN } DriverKind;

/* What is beyond the end is 0. */
static uint32_t number_at(Slice driver, size_t at, size_t size)
{
    return slice_from(driver, at).size >= size ? little_endian(driver.data + at, size) : 0;
}

/* A driver is known by its first and third entry points. */
static DriverKind kind_of(Slice driver)
{
    static const uint32_t entries[DRIVER_UNKNOWN][2] = { { 0x0124, 0x01C5 }, { 0x079A, 0x0864 } };
    DriverKind kind = 0;
    while (kind < DRIVER_UNKNOWN && (number_at(driver, ENTRY_POINTS, 2) != entries[kind][0] ||
                                     number_at(driver, ENTRY_POINTS + 4, 2) != entries[kind][1]))
        kind++;
    return kind;
}

/* The runner calls a driver whether it has sounds or not, so each entry point leads to a return. */
static void make_idle(uint8_t driver[IDLE_SIZE])
{
    static const char title[ENTRY_POINTS] = "3D Construction Kit (c) Incentive Software";
    memcpy(driver, title, sizeof title);
    for (int i = 0; i < ENTRY_COUNT; i++) {
        int routine = ENTRY_POINTS + 2 * ENTRY_COUNT + i;
        driver[ENTRY_POINTS + 2 * i] = (uint8_t)routine;
        driver[ENTRY_POINTS + 2 * i + 1] = (uint8_t)(routine >> 8);
        driver[routine] = FAR_RETURN;
    }
}

typedef struct {
    Bytes *samples;
    uint16_t divisor; /* 0 is 65536 */
    int64_t clocks;   /* from the start to the end of this step */
    int32_t phase;    /* clocks into the wave */
} Speaker;

static bool is_full(const Speaker *speaker)
{
    return speaker->samples->count >= 2 * MOST_SAMPLES;
}

static int32_t clocks_high(int32_t clocks, int32_t period)
{
    return clocks / period * (period / 2) + min32(clocks % period, period / 2);
}

/* A sample is the mean over its time, so that a pitch too high to hear is not folded down into a whistle. */
static void play_step(Speaker *speaker, int32_t ticks)
{
    int32_t period = speaker->divisor ? speaker->divisor : UINT16_MAX + 1;
    speaker->clocks += (int64_t)ticks * CLOCKS_TO_A_TICK;
    for (int64_t i = speaker->samples->count / 2;
         (i + 1) * CLOCK_RATE <= speaker->clocks * SOUND_RATE && !is_full(speaker); i++) {
        int32_t length = (int32_t)((i + 1) * CLOCK_RATE / SOUND_RATE - i * CLOCK_RATE / SOUND_RATE);
        int32_t high = clocks_high(speaker->phase + length, period) - clocks_high(speaker->phase, period);
        uint16_t level = (uint16_t)((2 * high - length) * PEAK / length);
        bytes_append(speaker->samples, (uint8_t[]){ (uint8_t)level, (uint8_t)(level >> 8) }, 2);
        speaker->phase = (speaker->phase + length) % period;
    }
}

/* The driver counts down before it looks, so 0 is 256. */
static int32_t count_at(Slice driver, size_t at)
{
    return (uint8_t)(number_at(driver, at, 1) - 1) + 1;
}

static void play_pattern(Speaker *speaker, Slice pattern)
{
    for (size_t i = 0; i < (size_t)count_at(pattern, 0); i++) {
        Slice segment = slice_from(pattern, 1 + i * SEGMENT_SIZE);
        for (int32_t step = count_at(segment, 0); step > 0 && !is_full(speaker); step--) {
            play_step(speaker, count_at(segment, 3));
            speaker->divisor = (uint16_t)(speaker->divisor + number_at(segment, 1, 2));
        }
    }
}

static int32_t effect_count(Slice driver)
{
    return min32((int32_t)number_at(driver, EFFECT_COUNT, 2), MOST_EFFECTS);
}

/* Appends the samples of a slot from 1 up; false if its pattern is not all there. */
static bool play_effect(Slice driver, int32_t slot, Bytes *samples)
{
    Slice effect = slice_from(driver, EFFECTS + (size_t)(slot - 1) * EFFECT_SIZE);
    if (slot > effect_count(driver) || number_at(effect, 0, 1) == NO_PATTERN)
        return true;
    Slice pattern = slice_from(driver, PATTERNS + PATTERN_SPACING * number_at(effect, 0, 1));
    if (pattern.size <= (size_t)count_at(pattern, 0) * SEGMENT_SIZE)
        return false;
    Speaker speaker = { samples, .divisor = (uint16_t)number_at(effect, 1, 2) };
    for (int32_t repeats = count_at(effect, 3); repeats > 0; repeats--)
        play_pattern(&speaker, pattern);
    return true;
}

/* A slot that the driver leaves silent must not play our standard effect. */
static void add_speaker_sounds(Slice driver, World *world, Text *notes)
{
    for (int32_t slot = 1; slot <= max32(effect_count(driver), FIRST_FREE_SOUND - 1); slot++) {
        Sound sound = { .id = slot };
        if (!play_effect(driver, slot, &sound.samples))
            text_print(notes, "Sound %d of the PC speaker is cut short, and is silent\n", slot);
        if (sound.samples.count == 2 * MOST_SAMPLES)
            text_print(notes, "Sound %d of the PC speaker stops after %d seconds\n", slot,
                       MOST_SOUND_SECONDS);
        if (sound.samples.count || slot < FIRST_FREE_SOUND)
            ARRAY_PUSH(&world->sounds, sound);
    }
}

void sound_driver_read(Slice driver, World *world, Text *notes)
{
    uint8_t idle[IDLE_SIZE];
    make_idle(idle);
    if (!driver.size || (driver.size == sizeof idle && memcmp(driver.data, idle, sizeof idle) == 0))
        return;
    bytes_append(&world->sound_driver, driver.data, driver.size);
    if (kind_of(driver) == DRIVER_SPEAKER)
        add_speaker_sounds(driver, world, notes);
    else
        text_print(notes, "The sounds of %s driver are not played; the standard sounds are used\n",
                   kind_of(driver) == DRIVER_ADLIB ? "an AdLib" : "an unknown");
}

void sound_driver_write(const World *world, Bytes *driver, Problems *problems)
{
    bytes_append(driver, world->sound_driver.items, (size_t)world->sound_driver.count);
    if (driver->count)
        return;
    ARRAY_RESIZE(driver, IDLE_SIZE);
    make_idle(driver->items);
    differ(problems, WHOLE_WORLD, "The game is silent in 1991, since the world came with no sound driver");
}

bool sound_driver_plays(const World *world, const Sound *sound)
{
    Slice driver = { world->sound_driver.items, (size_t)world->sound_driver.count };
    if (kind_of(driver) != DRIVER_SPEAKER || sound->id < 1)
        return false;
    Bytes samples = { 0 };
    play_effect(driver, sound->id, &samples);
    bool same = samples.count == sound->samples.count &&
                (!samples.count || memcmp(samples.items, sound->samples.items, (size_t)samples.count) == 0);
    ARRAY_FREE(&samples);
    return same;
}
