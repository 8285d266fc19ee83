#include "support/testing.h"

#include <string.h>

_Noreturn void stop_test(const char *why, const char *file, int line)
{
    print_error("%s\n", why);
    _fail(file, line);
    abort();
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "");
    _fail(file, line);
}

void check_vec3(Vec3 actual, Vec3 expected, const char *file, int line)
{
    if (vec3_equal(actual, expected))
        return;
    print_error("%d,%d,%d is not %d,%d,%d\n", actual.x, actual.y, actual.z, expected.x, expected.y,
                expected.z);
    _fail(file, line);
}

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
