/* Time and chance. */
#include "calls.h"

#include <bcrypt.h>
#include <time.h>

int64_t clock_nanoseconds(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return (int64_t)((__int128)count.QuadPart * 1000000000 / rate.QuadPart);
}

int64_t clock_date(void)
{
    return time(NULL);
}

LocalTime clock_local_time(int64_t date)
{
    LocalTime local;
    const struct tm *parts = localtime(&(time_t){ date });
    if (!parts || !strftime(local.text, sizeof local.text, "%Y-%m-%d %H:%M", parts))
        *local.text = '\0';
    return local;
}

uint64_t random_bits(void)
{
    uint64_t bits = (uint64_t)clock_nanoseconds();
    BCryptGenRandom(NULL, (UCHAR *)&bits, sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return bits;
}
