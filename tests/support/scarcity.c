#include "scarcity.h"

#include <malloc.h>
#include <stdbool.h>

static int64_t allocations, last_allocation = INT64_MAX, room;

void memory_grant(int64_t count)
{
    last_allocation = allocations + count;
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);
void __wrap_free(void *block);
int __wrap_fsync(int file);

/* A thousand autosaves need not each wait for the disk. */
int __wrap_fsync(int file)
{
    (void)file;
    return 0;
}

static bool may_have(size_t size)
{
    if (++allocations <= last_allocation) {
        room = 0;
        return true;
    }
    if (allocations == last_allocation + 1 || (int64_t)size > room)
        return false;
    room -= (int64_t)size;
    return true;
}

void *__wrap_malloc(size_t size)
{
    return may_have(size) ? __real_malloc(size) : NULL;
}

void *__wrap_calloc(size_t count, size_t size)
{
    return may_have(count * size) ? __real_calloc(count, size) : NULL;
}

void *__wrap_realloc(void *block, size_t size)
{
    if (!may_have(size))
        return NULL;
    room += (int64_t)malloc_usable_size(block);
    return __real_realloc(block, size);
}

void __wrap_free(void *block)
{
    room += (int64_t)malloc_usable_size(block);
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */
