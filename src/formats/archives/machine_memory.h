/* machine_memory.h: the memory of an 8-bit machine, out of an emulator's snapshot. */
#pragma once

#include "archive.h"

enum { VIEW_BYTES = 1 << 16 };

/* A machine with more memory than addresses has several views, of which the first is the one that it had. */
typedef struct {
    Bytes views;   /* VIEW_BYTES each, by address */
    size_t shared; /* so many bytes are the same at the start of every view */
    bool amstrad;
} MachineMemory;

/* Fills one that is all zeros, from a file that is_snapshot has recognised. Release its views even on
 * failure. */
bool machine_memory_read(Slice file, MachineMemory *memory, Error *err);
