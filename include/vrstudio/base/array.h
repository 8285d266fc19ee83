/* array.h: growable arrays. All zeros is an empty one. The macros take its address, more than once. */
#pragma once

#include "vrstudio/base/memory.h"

#include <stdint.h>
#include <stdlib.h>

#define ARRAY(Type)   \
    struct {          \
        Type *items;  \
        int count;    \
        int capacity; \
    }

typedef ARRAY(uint8_t) Bytes;
typedef ARRAY(int32_t) Numbers;

/* Makes room for at least that many items; pointers into the array go stale. */
#define ARRAY_RESERVE(array, needed) \
    ((array)->items = array_reserve((array)->items, &(array)->capacity, (needed), sizeof *(array)->items))
/* Sets the count; items gained are zero. */
#define ARRAY_RESIZE(array, wanted)                                                               \
    ((array)->items = array_resize((array)->items, &(array)->count, &(array)->capacity, (wanted), \
                                   sizeof *(array)->items))
/* Appends a value, which must not be read from the same array. */
#define ARRAY_PUSH(array, ...) \
    (ARRAY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count++] = (__VA_ARGS__))
/* Puts a value at index and moves the later items up. */
#define ARRAY_INSERT(array, index, ...)                                            \
    (ARRAY_RESERVE(array, (array)->count + 1),                                     \
     array_open((array)->items, &(array)->count, (index), sizeof *(array)->items), \
     (array)->items[index] = (__VA_ARGS__))
/* Takes out the item at index and keeps the order of the rest. */
#define ARRAY_REMOVE(array, index) \
    array_close((array)->items, &(array)->count, (index), sizeof *(array)->items)
/* Releases the storage and leaves the array empty. */
#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)
/* Loops with `item` pointing at each in turn; the array must not grow meanwhile. */
#define ARRAY_EACH(Type, item, array) \
    for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)

/* The work behind the macros. */
void *array_reserve(void *items, int *capacity, int needed, size_t item_size);
void *array_resize(void *items, int *count, int *capacity, int wanted, size_t item_size);
void array_open(void *items, int *count, int index, size_t item_size);
void array_close(void *items, int *count, int index, size_t item_size);

/* Appends size bytes. */
void bytes_append(Bytes *bytes, const void *data, size_t size);
/* Returns a 64-bit fingerprint of the bytes, the same on every machine. */
uint64_t bytes_hash(const void *data, size_t size);
/* Puts them in rising order. */
void numbers_sort(Numbers *numbers);
/* Returns the index of the first item equal to value, or -1. */
int numbers_find(const Numbers *numbers, int32_t value);
