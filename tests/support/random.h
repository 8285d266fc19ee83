/* random.h: chance that can be repeated. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A seeded source of numbers: `Random random = { 42 };` gives the same ones everywhere. */
typedef struct {
    uint64_t state;
} Random;

/* Returns a number from low to high, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);
/* Is true once in so many calls. */
bool random_one_in(Random *random, int32_t calls);
