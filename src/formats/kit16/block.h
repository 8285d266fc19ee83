/* block.h: the world itself, which is laid out alike on every machine: big-endian words, found by offsets. */
#pragma once

#include "layout.h"
#include "vrstudio/world/world.h"

typedef struct {
    const uint8_t *data;
    size_t size;
    size_t origin; /* where it starts in its file, for messages */
    bool dos;
    size_t spent; /* bytes read so far, since offsets could lead to the same ones again and again */
    Text *notes;
    Error *err;
} Block;

/* Fills a blank world. */
bool block_read_world(Block *block, World *world);
/* Fills in the controls that differ from the classic ones, from the table at `at`. */
void block_read_controls(Block *block, size_t at, World *world);
/* Fills an area of defaults; its id is left as the file has it. */
bool block_read_area(Block *block, size_t at, Area *area);
/* Appends the list of conditions at `at`. */
bool block_read_conditions(Block *block, size_t at, Conditions *conditions);

/* Checks that the block has those bytes, before they are read; `what` names them in the message. */
bool block_has(Block *block, size_t at, size_t length, const char *what);
/* Returns the text of the code between two offsets, for the caller to free; NULL if there is none. */
char *block_script(const Block *block, size_t at, size_t end);
/* Adds a line to the notes. */
#define block_note(block, ...) (text_print((block)->notes, __VA_ARGS__), text_append((block)->notes, "\n", 1))

static inline int32_t block_word(const Block *block, size_t at)
{
    return block->data[at] << 8 | block->data[at + 1];
}

static inline int32_t block_signed(const Block *block, size_t at)
{
    return (int16_t)block_word(block, at);
}

static inline uint32_t block_long(const Block *block, size_t at)
{
    return (uint32_t)block_word(block, at) << 16 | (uint32_t)block_word(block, at + 2);
}

/* Returns in bytes an offset that is stored in words. The DOS editor left rubbish above the low 16 bits. */
static inline size_t block_offset(const Block *block, size_t at)
{
    size_t bytes = 2 * (size_t)block_long(block, at);
    return block->dos ? bytes & UINT16_MAX : bytes;
}
