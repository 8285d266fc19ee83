/* memory.h: allocation that does not fail. Every input has a limit, so running out ends the program. */
#pragma once

#include <stddef.h>

/* The number of elements in a C array. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns size zeroed bytes for the caller to free. */
void *memory_new(size_t size);
/* Returns the block, perhaps moved, with the new size; added bytes are not set. */
void *memory_resize(void *block, size_t size);
/* Returns a copy of the bytes for the caller to free. */
void *memory_copy(const void *block, size_t size);
/* Exchanges two blocks that do not overlap. */
void memory_swap(void *a, void *b, size_t size);
