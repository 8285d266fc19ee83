#include "vrstudio/base/array.h"

#include "vrstudio/base/fixed.h"

#include <string.h>

enum { FIRST_BYTES = 64 }; /* so that a short text or list is not moved again and again as it grows */

void *array_reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    int larger =
        clamp32(items ? (int64_t)*capacity * 2 : (int64_t)(FIRST_BYTES / item_size), needed, INT32_MAX);
    items = memory_resize(items, (size_t)larger * item_size);
    *capacity = larger; /* only now, so that a rescue finds the array sound */
    return items;
}

void *array_resize(void *items, int *count, int *capacity, int wanted, size_t item_size)
{
    uint8_t *grown = array_reserve(items, capacity, wanted, item_size);
    if (wanted > *count)
        memset(grown + (size_t)*count * item_size, 0, (size_t)(wanted - *count) * item_size);
    *count = wanted;
    return grown;
}

void array_open(void *items, int *count, int index, size_t item_size)
{
    uint8_t *gap = (uint8_t *)items + (size_t)index * item_size;
    memmove(gap + item_size, gap, (size_t)(*count - index) * item_size);
    ++*count;
}

void array_close(void *items, int *count, int index, size_t item_size)
{
    uint8_t *gap = (uint8_t *)items + (size_t)index * item_size;
    --*count;
    memmove(gap, gap + item_size, (size_t)(*count - index) * item_size);
}

void bytes_append(Bytes *bytes, const void *data, size_t size)
{
    if (size == 0)
        return;
    ARRAY_RESERVE(bytes, bytes->count + (int)size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += (int)size;
}

/* FNV-1a. */
uint64_t bytes_hash(const void *data, size_t size)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001B3;
    return hash;
}

int numbers_find(const Numbers *numbers, int32_t value)
{
    for (int i = 0; i < numbers->count; i++)
        if (numbers->items[i] == value)
            return i;
    return -1;
}

static int compare_numbers(const void *a, const void *b)
{
    int32_t first = *(const int32_t *)a, second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

void numbers_sort(Numbers *numbers)
{
    if (numbers->items)
        qsort(numbers->items, (size_t)numbers->count, sizeof *numbers->items, compare_numbers);
}
