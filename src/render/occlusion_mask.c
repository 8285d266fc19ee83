#include "occlusion_mask.h"

#include <string.h>

enum { STRIP = 64, BLOCK = 16 /* rows */ };

static ptrdiff_t strip_of(int32_t column)
{
    return (uint32_t)column / STRIP;
}

static uint64_t bits_from(int32_t column)
{
    return UINT64_MAX << (uint32_t)column % STRIP;
}

static uint64_t bits_before(int32_t column)
{
    return UINT64_MAX >> (uint32_t)-column % STRIP;
}

void occlusion_reset(OcclusionMask *mask, Rect window)
{
    mask->top = window.top;
    mask->height = (window.height + BLOCK - 1) / BLOCK * BLOCK;
    int count = (window.width + STRIP - 1) / STRIP * mask->height;
    mask->words.count = 0;
    ARRAY_RESIZE(&mask->words, count + count / BLOCK);
    mask->blocks = mask->words.items + count;
}

void occlusion_add(OcclusionMask *mask, const Slab *slab)
{
    uint64_t *words = mask->words.items;
    ptrdiff_t height = mask->height;
    Slab copy = *slab; /* which the compiler can see that the words do not overlap */
    for (int y = copy.top, row = y - mask->top; y < copy.bottom; y++, row++) {
        Run run = slab_run(&copy, y);
        if (run.left >= run.right)
            continue;
        uint64_t *word = &words[strip_of(run.left) * height + row];
        uint64_t *last = &words[strip_of(run.right - 1) * height + row];
        uint64_t bits = bits_from(run.left);
        for (; word < last; word += height, bits = UINT64_MAX)
            *word |= bits;
        *word |= bits & bits_before(run.right);
    }
}

/* Returns the first word from one up to another in which a wanted bit is clear; if there is none, no earlier
 * one than that other. */
static inline uint32_t first_open(OcclusionMask *mask, uint64_t wanted, uint32_t at, uint32_t after)
{
    const uint64_t *words = mask->words.items;
    while (at < after && !(wanted & ~words[at])) {
        uint64_t *block = &mask->blocks[at / BLOCK];
        if (wanted & ~*block && at % BLOCK == 0) {
            uint64_t all = UINT64_MAX;
            for (const uint64_t *word = words + at; word < words + at + BLOCK; word++)
                all &= *word;
            *block = all;
        }
        at = (wanted & ~*block ? at : at | (BLOCK - 1)) + 1;
    }
    return at;
}

Rect occlusion_opening(OcclusionMask *mask, Rect rect)
{
    rect.top -= mask->top;
    int32_t end = rect.left + rect.width;
    int32_t left = end, right = 0, top = INT32_MAX, bottom = 0;
    for (int32_t x = rect.left / STRIP * STRIP; x < end; x += STRIP) {
        int32_t start = x / STRIP * mask->height, after = rect.top + rect.height;
        const uint64_t *words = &mask->words.items[start];
        uint64_t wanted = bits_from(max32(x, rect.left)) & bits_before(min32(x + STRIP, end));
        int32_t first =
            (int32_t)first_open(mask, wanted, (uint32_t)(start + rect.top), (uint32_t)(start + after)) -
            start;
        if (first >= after)
            continue;
        while (!(wanted & ~words[after - 1]))
            after--;
        uint64_t open = wanted & ~words[after - 1];
        for (int y = first; y < after && open != wanted; y++)
            open |= wanted & ~words[y];
        left = min32(left, x + __builtin_ctzll(open));
        right = x + STRIP - __builtin_clzll(open);
        top = min32(top, first);
        bottom = max32(bottom, after);
    }
    return right ? (Rect){ left, mask->top + top, right - left, bottom - top } : (Rect){ 0 };
}
