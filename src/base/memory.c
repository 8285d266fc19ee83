#include "vrstudio/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SWAP_PIECE = 16 }; /* bytes that a processor moves at once */

void *memory_new(size_t size)
{
    void *block;
    while (!(block = calloc(1, size ? size : 1)))
        memory_make_room();
    return block;
}

void *memory_resize(void *block, size_t size)
{
    void *resized;
    while (!(resized = realloc(block, size ? size : 1)))
        memory_make_room();
    return resized;
}

void *memory_copy(const void *block, size_t size)
{
    void *copy = memory_resize(NULL, size);
    return size ? memcpy(copy, block, size) : copy;
}

bool memory_can_spare(size_t size)
{
    if (size < 1 << 20)
        return true;
    void *volatile trial = malloc(size); /* or the compiler would assume success, and not ask */
    bool had = trial != NULL;
    free(trial);
    return had;
}

static inline void swap_piece(uint8_t *first, uint8_t *second, size_t size)
{
    uint8_t held[SWAP_PIECE];
    memcpy(held, first, size);
    memmove(first, second, size);
    memcpy(second, held, size);
}

void memory_swap(void *a, void *b, size_t size)
{
    size_t done = 0;
    for (; size - done >= SWAP_PIECE; done += SWAP_PIECE)
        swap_piece((uint8_t *)a + done, (uint8_t *)b + done, SWAP_PIECE);
    for (; done < size; done++)
        swap_piece((uint8_t *)a + done, (uint8_t *)b + done, 1);
}
