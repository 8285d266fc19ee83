/* reserve.h: the end of a program that has run out of memory, the same on every system. */
#pragma once

#include "vrstudio/base/memory.h"

/* Keeps at least that much memory back, for memory_run_out to free; false if there is not so much. */
bool memory_set_aside(size_t size);
/* Keeps that much more back, or none, for the first allocation that is refused, so that the program can
 * finish what it is doing. Returns memory_has_cushion. */
bool memory_set_cushion(size_t size);
/* Whether there is a cushion that has not been spent. */
bool memory_has_cushion(void);
/* Has memory_run_out call this, which may be NULL, in place of its own message. */
void memory_set_rescue(void (*rescue)(void));
