/* occlusion_mask.h: a bit for each pixel, set once it shows something nearer than all that is yet to be
 * drawn. */
#pragma once

#include "region.h"
#include "vrstudio/base/array.h"

/* All zeros is one of no size. */
typedef struct {
    ARRAY(uint64_t) words; /* in strips 64 pixels wide, each from the top down; the leftmost pixel is bit 0 */
    int top, height;       /* of its window; the height is a whole number of blocks */
    uint64_t
        *blocks; /* after the words: bits that were set in all of a block of them when it was last read */
} OcclusionMask;

/* Clears it, for a window that is as wide as the picture. */
void occlusion_reset(OcclusionMask *mask, Rect window);
/* Sets the bits of a slab. */
void occlusion_add(OcclusionMask *mask, const Slab *slab);
/* Returns a rectangle around the clear bits of another; its height is 0 if there are none. */
Rect occlusion_opening(OcclusionMask *mask, Rect rect);
