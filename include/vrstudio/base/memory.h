/* memory.h: allocation that does not fail. What is too large is refused beforehand, and running out ends the
 * program. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The number of elements in a C array. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns size zeroed bytes for the caller to free. */
void *memory_new(size_t size);
/* Returns the block, perhaps moved, with the new size; added bytes are not set. */
void *memory_resize(void *block, size_t size);
/* Returns a copy of the bytes for the caller to free. */
void *memory_copy(const void *block, size_t size);
/* Whether that much more could be had now. Less than a megabyte is taken for granted. */
bool memory_can_spare(size_t size);
/* Ends the program for want of memory. The engine does not define it: each kind of program supplies its own.
 */
_Noreturn void memory_run_out(void);
/* Frees something, so that a refused allocation is worth another try, or else runs out. Supplied likewise. */
void memory_make_room(void);
/* Exchanges two blocks that do not overlap. */
void memory_swap(void *a, void *b, size_t size);
