#include "vrstudio/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *block)
{
    if (!block)
        abort();
    return block;
}

void *memory_new(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_abort(realloc(block, size ? size : 1));
}

void *memory_copy(const void *block, size_t size)
{
    void *copy = memory_resize(NULL, size);
    return size ? memcpy(copy, block, size) : copy;
}

void memory_swap(void *a, void *b, size_t size)
{
    uint8_t *first = a;
    uint8_t *second = b;
    for (size_t i = 0; i < size; i++) {
        uint8_t held = first[i];
        first[i] = second[i];
        second[i] = held;
    }
}
