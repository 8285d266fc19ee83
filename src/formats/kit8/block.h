/* block.h: the world itself, which is laid out alike on all three machines. */
#pragma once

#include "../io/words.h"
#include "layout.h"

enum { SIGNATURE_BYTES = 4, MACHINE_LETTER = 3, SHADE_TABLE_BYTES = (KIT8_SHADES - 1) * PATTERN_HEIGHT };

typedef struct {
    const uint8_t *data;
    size_t size;       /* to the end of what holds it, until its header has been read */
    size_t origin;     /* where it starts in its file, for messages */
    EditionId machine; /* what its container suggests; EDITION_16_BIT if nothing */
    Text *notes;
    Error *err;
} Kit8Block;

/* Whether a world's signature stands there. */
bool kit8_has_signature(const uint8_t *data, size_t size);
/* Checks the length and the offsets, and makes `size` the world's own. */
bool kit8_check_header(Kit8Block *block);
/* Fills a blank world. */
bool kit8_read_world(Kit8Block *block, World *world);
/* Gives a Spectrum or C64 world the shades from its player's table. */
void kit8_read_shades(const uint8_t *table, World *world);

/* Fills an area of defaults from the bytes between two offsets. */
bool kit8_read_area(const Kit8Block *block, size_t at, size_t end, Area *area);
/* Appends the conditions of the table at `at`, in their order, and their numbers. */
bool kit8_read_conditions(const Kit8Block *block, size_t at, size_t end, Conditions *conditions,
                          Numbers *numbers);
/* Fills in the block's error, and is false. */
bool kit8_damaged(const Kit8Block *block, size_t at, const char *why);
