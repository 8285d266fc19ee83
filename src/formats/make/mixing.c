/* Each bit is foretold from several selections of the last four bytes. A selection remembers the latest bits
 * that followed it, and its forecast is what has mostly come after such a past. The forecasts are weighed by
 * how right they have been, and an arithmetic coder spends less on the bit the likelier it was. unmix.js must
 * do exactly the same sums. */
#include "mixing.h"

#include "vrstudio/base/fixed.h"

#include <limits.h>

enum {
    CERTAIN = 1 << 12, /* a chance */
    MOST_ODDS = 2047,  /* the logarithm of odds, in 256ths */
    FULL_WEIGHT = 1 << 16,
    FIRST_WEIGHT = 16000,
    LEARNING = 1 << 11, /* the more, the slower */
    SLOT_BITS = 22,
    PAST_BITS = 10, /* that a slot remembers */
    PASTS = 2 << PAST_BITS,
    FULL_CHANCE = UINT16_MAX,
    PATIENCE = 128, /* the more, the slower a past's chance changes */
};

static const uint32_t selections[] = { 0, 0xFF, 0xFFFF, 0xFFFFFF, 0xFFFFFFFF, 0xFF00FF00 };
enum { FORECASTS = COUNT_OF(selections) };

typedef struct {
    int32_t chance_of[2 * MOST_ODDS + 1], odds_of[CERTAIN];
    int32_t weights[UINT8_MAX + 1][FORECASTS]; /* by the bits of this byte so far, after a 1 */
    uint16_t slots[1 << SLOT_BITS];            /* each a past: a 1, and then the latest bits that followed */
    uint16_t chances[FORECASTS][PASTS];        /* of a 1 after each past, up to FULL_CHANCE */
    uint32_t low, high;
    Bytes *out;
} Mixer;

static void mixer_begin(Mixer *mixer)
{
    int64_t odds = FULL_WEIGHT;
    for (int i = 0; i <= MOST_ODDS; i++, odds += odds >> CHAR_BIT) {
        mixer->chance_of[MOST_ODDS + i] = (int32_t)(CERTAIN * odds / (odds + FULL_WEIGHT));
        mixer->chance_of[MOST_ODDS - i] = CERTAIN - mixer->chance_of[MOST_ODDS + i];
    }
    for (int chance = 0, i = 0; chance < CERTAIN; chance++) {
        while (i < 2 * MOST_ODDS && mixer->chance_of[i] < chance)
            i++;
        mixer->odds_of[chance] = i - MOST_ODDS;
    }
    for (int i = 0; i < COUNT_OF(mixer->weights) * FORECASTS; i++)
        mixer->weights[i / FORECASTS][i % FORECASTS] = FIRST_WEIGHT;
    for (int i = 0; i < COUNT_OF(mixer->slots); i++)
        mixer->slots[i] = 1;
    for (int i = 0; i < FORECASTS * PASTS; i++)
        mixer->chances[i / PASTS][i % PASTS] = 1 << 15;
    mixer->high = UINT32_MAX;
}

static void code_bit(Mixer *mixer, int bit, int32_t chance)
{
    uint32_t middle = mixer->low + (mixer->high - mixer->low) / CERTAIN * (uint32_t)chance;
    if (bit)
        mixer->high = middle;
    else
        mixer->low = middle + 1;
    for (; mixer->low >> 24 == mixer->high >> 24; mixer->low <<= CHAR_BIT) {
        ARRAY_PUSH(mixer->out, (uint8_t)(mixer->low >> 24));
        mixer->high = mixer->high << CHAR_BIT | UINT8_MAX;
    }
}

static void mix_bit(Mixer *mixer, const uint32_t *places, uint32_t so_far, int bit)
{
    int32_t odds[FORECASTS], *weights = mixer->weights[so_far];
    int64_t sum = 0;
    for (int i = 0; i < FORECASTS; i++) {
        odds[i] = mixer->odds_of[mixer->chances[i][mixer->slots[places[i] ^ so_far]] >> 4];
        sum += (int64_t)odds[i] * weights[i];
    }
    int32_t chance = mixer->chance_of[MOST_ODDS + clamp32(sum / FULL_WEIGHT, -MOST_ODDS, MOST_ODDS)];
    code_bit(mixer, bit, chance);
    for (int i = 0; i < FORECASTS; i++) {
        uint16_t *slot = &mixer->slots[places[i] ^ so_far], *its_chance = &mixer->chances[i][*slot];
        weights[i] += odds[i] * (bit * CERTAIN - chance) / LEARNING;
        *its_chance = (uint16_t)(*its_chance + (bit * FULL_CHANCE - *its_chance) / PATIENCE);
        int past = 2 * *slot + bit;
        *slot = (uint16_t)(past < PASTS ? past : past % (PASTS / 2) + PASTS / 2);
    }
}

static void append_word(Bytes *out, uint32_t word)
{
    for (int shift = 24; shift >= 0; shift -= CHAR_BIT)
        ARRAY_PUSH(out, (uint8_t)(word >> shift));
}

void mix_bytes(const uint8_t *data, size_t size, Bytes *out)
{
    Mixer *mixer = memory_new(sizeof *mixer);
    mixer_begin(mixer);
    mixer->out = out;
    append_word(out, (uint32_t)size);
    uint32_t recent = 0, places[FORECASTS];
    for (size_t at = 0; at < size; recent = recent << CHAR_BIT | data[at++]) {
        for (uint32_t i = 0; i < FORECASTS; i++)
            places[i] = ((recent & selections[i]) * 0x2F0B4A87U + i) * 0x9E3779B1U >> (32 - SLOT_BITS);
        for (int shift = CHAR_BIT; shift > 0; shift--)
            mix_bit(mixer, places, (1U << CHAR_BIT | data[at]) >> shift, data[at] >> (shift - 1) & 1);
    }
    append_word(out, mixer->low);
    free(mixer);
}
