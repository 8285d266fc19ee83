/* stopwatch.h: time, for the benchmarks. */
#pragma once

#include <time.h>

/* Returns the time since some fixed moment. */
static inline double milliseconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
