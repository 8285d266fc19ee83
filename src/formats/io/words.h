/* words.h: the numbers in the headers of pictures and sounds. */
#pragma once

#include "vrstudio/base/array.h"

#include <stdbool.h>
#include <string.h>

static inline uint32_t big_endian(const uint8_t *bytes, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static inline uint32_t little_endian(const uint8_t *bytes, size_t size)
{
    uint32_t value = 0;
    while (size-- > 0)
        value = value << 8 | bytes[size];
    return value;
}

/* A borrowed part of a file. */
typedef struct {
    const uint8_t *data;
    size_t size;
} Slice;

/* Returns what follows that offset, which is nothing if it lies past the end. */
static inline Slice slice_from(Slice slice, uint64_t offset)
{
    return offset < slice.size ? (Slice){ slice.data + offset, slice.size - (size_t)offset } : (Slice){ 0 };
}

/* Whether the text stands at that offset. */
static inline bool slice_has(Slice slice, size_t offset, const char *text)
{
    return slice.data && offset + strlen(text) <= slice.size &&
           memcmp(slice.data + offset, text, strlen(text)) == 0;
}

/* Takes a chunk of an IFF or RIFF file off the front: a name, a length, and contents padded to an even
 * length. Returns as much of the contents as there is. */
static inline Slice slice_take_chunk(Slice *rest, uint32_t (*number)(const uint8_t *, size_t))
{
    enum { CHUNK_HEADER = 8 };
    uint64_t length = rest->size >= CHUNK_HEADER ? number(rest->data + 4, 4) : 0;
    Slice contents = slice_from(*rest, CHUNK_HEADER);
    *rest = slice_from(contents, length + length % 2);
    contents.size = length < contents.size ? (size_t)length : contents.size;
    return contents;
}

/* Returns the contents of the first chunk of that name, or nothing. */
static inline Slice slice_find_chunk(Slice chunks, const char *name,
                                     uint32_t (*number)(const uint8_t *, size_t))
{
    while (chunks.size > 0 && !slice_has(chunks, 0, name))
        slice_take_chunk(&chunks, number);
    return slice_take_chunk(&chunks, number);
}
