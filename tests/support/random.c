#include "support/random.h"

/* SplitMix64. */
int32_t random_between(Random *random, int32_t low, int32_t high)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (int32_t)(low + (int64_t)((bits ^ bits >> 31) % (uint64_t)((int64_t)high - low + 1)));
}

bool random_one_in(Random *random, int32_t calls)
{
    return random_between(random, 1, calls) == 1;
}
