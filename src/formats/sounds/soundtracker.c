/* The part of libxmp that made games carry cannot read these. So that they sound the same everywhere, no
 * libxmp is asked to. */
#include "soundtracker.h"

#include "vrstudio/base/geometry.h"

enum { TITLE_BYTES = 20, SAMPLES = 15, SAMPLE_HEADER = 30, SONG_LENGTH = 470, TIMER, ORDERS, PATTERNS = 600 };
enum { LENGTH = 22, VOLUME = 24, LOOP_START = 26, LOOP_LENGTH = 28 }; /* in a sample's header */
enum { MOST_ORDERS = 128, MOST_PATTERNS = 64, PATTERN_BYTES = 1024, NOTE_BYTES = 4, EFFECT = 2, AMOUNT };
enum { LOUDEST = 64, LEAST_PERIOD = 113, GREATEST_PERIOD = 856, USUAL_TIMER = 120 };
enum { ARPEGGIO, SLIDE_UP, SLIDE_DOWN, SET_TEMPO = 15, FIRST_ARPEGGIO = 1, FIRST_SLIDE };

static const uint8_t *sample_header(Slice file, int sample)
{
    return file.data + TITLE_BYTES + sample * SAMPLE_HEADER;
}

static size_t end_of_patterns(Slice file)
{
    int32_t last = 0;
    for (int i = 0; i < MOST_ORDERS; i++)
        last = max32(last, file.data[ORDERS + i]);
    return PATTERNS + (size_t)(last + 1) * PATTERN_BYTES;
}

bool soundtracker_recognise(Slice file)
{
    if (file.size < PATTERNS || file.data[SONG_LENGTH] < 1 || file.data[SONG_LENGTH] > MOST_ORDERS)
        return false;
    size_t end = end_of_patterns(file);
    if (end > PATTERNS + MOST_PATTERNS * PATTERN_BYTES || end >= file.size)
        return false;
    for (int sample = 0; sample < SAMPLES; sample++)
        if (big_endian(sample_header(file, sample) + VOLUME, 2) > LOUDEST)
            return false;
    bool heard = false;
    for (const uint8_t *note = file.data + PATTERNS; note < file.data + end; note += NOTE_BYTES) {
        uint32_t period = big_endian(note, 2);
        int sample = (note[EFFECT] >> 4) - 1;
        if (period && (period < LEAST_PERIOD || period > GREATEST_PERIOD))
            return false;
        heard |= period && sample >= 0 && big_endian(sample_header(file, sample) + LENGTH, 2) > 0;
    }
    return heard;
}

/* The very first, Ultimate Soundtracker, had only two effects, under numbers that the others use for slides.
 */
static bool has_first_effects(const uint8_t *notes, const uint8_t *end)
{
    for (const uint8_t *note = notes; note < end; note += NOTE_BYTES) {
        int effect = note[EFFECT] & 15;
        if (effect > FIRST_SLIDE || (effect == ARPEGGIO && note[AMOUNT]) ||
            (effect == FIRST_SLIDE && note[AMOUNT] >> 4 && note[AMOUNT] & 15))
            return false;
    }
    return true;
}

static void set_effect(uint8_t *note, int effect, int amount)
{
    note[EFFECT] = (uint8_t)((note[EFFECT] & 0xF0) | effect);
    note[AMOUNT] = (uint8_t)amount;
}

static void convert_effects(uint8_t *notes, const uint8_t *end)
{
    for (uint8_t *note = notes; note < end; note += NOTE_BYTES) {
        int effect = note[EFFECT] & 15, down = note[AMOUNT] >> 4, up = note[AMOUNT] & 15;
        if (effect == FIRST_ARPEGGIO)
            set_effect(note, ARPEGGIO, note[AMOUNT]);
        else if (effect == FIRST_SLIDE)
            set_effect(note, down ? SLIDE_DOWN : SLIDE_UP, down | up);
    }
}

/* A tick lasted 122 * (240 - timer) beats of a clock of 709,379 Hz. A tempo is 2.5 times the ticks in a
 * second, and is given by the first note that has no effect. */
static void convert_timer(int timer, uint8_t *pattern)
{
    enum { TIMER_END = 240, TEMPO_BY_BEATS = 709379 * 5 / 2 / 122 };
    if (timer == 0 || timer == USUAL_TIMER || timer >= TIMER_END)
        return;
    for (uint8_t *note = pattern; note < pattern + PATTERN_BYTES; note += NOTE_BYTES)
        if (!(note[EFFECT] & 15) && !note[AMOUNT]) {
            set_effect(note, SET_TEMPO, min32(TEMPO_BY_BEATS / (TIMER_END - timer), UINT8_MAX));
            return;
        }
}

/* A loop's start was counted in bytes, and what came before it was never played. */
static void convert_sample(int sample, Slice *rest, Bytes *module)
{
    uint8_t *header = module->items + TITLE_BYTES + sample * SAMPLE_HEADER;
    size_t size = 2 * big_endian(header + LENGTH, 2), start = big_endian(header + LOOP_START, 2) & ~1U;
    size_t skipped = big_endian(header + LOOP_LENGTH, 2) > 1 && start < size ? start : 0,
           kept = size - skipped;
    header[LENGTH] = (uint8_t)(kept / 2 >> 8);
    header[LENGTH + 1] = (uint8_t)(kept / 2);
    header[LOOP_START] = header[LOOP_START + 1] = 0;
    Slice levels = slice_from(*rest, skipped);
    int at = module->count;
    ARRAY_RESIZE(module, at + (int)kept);
    if (levels.data)
        memcpy(module->items + at, levels.data, levels.size < kept ? levels.size : kept);
    *rest = slice_from(*rest, size);
}

Bytes soundtracker_convert(Slice file)
{
    enum { FURTHER_SAMPLES = 16, PROTRACKER = 127 };
    size_t end = end_of_patterns(file);
    Bytes module = { 0 };
    bytes_append(&module, file.data, SONG_LENGTH);
    ARRAY_RESIZE(&module, SONG_LENGTH + FURTHER_SAMPLES * SAMPLE_HEADER);
    bytes_append(&module, (uint8_t[]){ file.data[SONG_LENGTH], PROTRACKER }, 2);
    bytes_append(&module, file.data + ORDERS, MOST_ORDERS);
    bytes_append(&module, "M.K.", 4);
    int first_note = module.count;
    bytes_append(&module, file.data + PATTERNS, end - PATTERNS);

    uint8_t *notes = module.items + first_note;
    if (has_first_effects(notes, module.items + module.count))
        convert_effects(notes, module.items + module.count);
    convert_timer(file.data[TIMER], notes + file.data[ORDERS] * PATTERN_BYTES);
    Slice rest = slice_from(file, end);
    for (int sample = 0; sample < SAMPLES; sample++)
        convert_sample(sample, &rest, &module);
    return module;
}
