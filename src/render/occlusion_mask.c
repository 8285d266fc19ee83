#include "occlusion_mask.h"

#include <string.h>

enum { STRIP = 64 };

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

void occlusion_reset(OcclusionMask *mask, int width, int height)
{
    mask->height = height;
    mask->words.count = 0;
    ARRAY_RESIZE(&mask->words, (width + STRIP - 1) / STRIP * height);
}

void occlusion_add(OcclusionMask *mask, const Slab *slab)
{
    uint64_t *words = mask->words.items;
    ptrdiff_t height = mask->height;
    Slab copy = *slab; /* which the compiler can see that the words do not overlap */
    for (int y = copy.top; y < copy.bottom; y++) {
        Run run = slab_run(&copy, y);
        if (run.left >= run.right)
            continue;
        uint64_t *word = &words[strip_of(run.left) * height + y];
        uint64_t *last = &words[strip_of(run.right - 1) * height + y];
        uint64_t bits = bits_from(run.left);
        for (; word < last; word += height, bits = UINT64_MAX)
            *word |= bits;
        *word |= bits & bits_before(run.right);
    }
}

Rect occlusion_opening(const OcclusionMask *mask, Rect rect)
{
    int32_t end = rect.left + rect.width;
    int32_t left = end, right = 0, top = INT32_MAX, bottom = 0;
    for (int32_t x = rect.left / STRIP * STRIP; x < end; x += STRIP) {
        const uint64_t *words = &mask->words.items[x / STRIP * mask->height];
        uint64_t wanted = bits_from(max32(x, rect.left)) & bits_before(min32(x + STRIP, end));
        int32_t first = rect.top, after = rect.top + rect.height;
        while (first < after && !(wanted & ~words[first]))
            first++;
        if (first == after)
            continue;
        while (!(wanted & ~words[after - 1]))
            after--;
        uint64_t open = 0;
        for (int y = first; y < after && open != wanted; y++)
            open |= wanted & ~words[y];
        left = min32(left, x + __builtin_ctzll(open));
        right = x + STRIP - __builtin_clzll(open);
        top = min32(top, first);
        bottom = max32(bottom, after);
    }
    return right ? (Rect){ left, top, right - left, bottom - top } : (Rect){ 0 };
}
