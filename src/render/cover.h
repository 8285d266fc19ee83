/* cover.h: a bit for each pixel, set once it shows something nearer than all that is yet to be drawn. */
#pragma once

#include "region.h"
#include "vrstudio/base/array.h"

/* All zeros is one of no size. */
typedef struct {
    ARRAY(uint64_t) words; /* in strips 64 pixels wide, each from the top down; the leftmost pixel is bit 0 */
    int height;
} Cover;

/* Clears it, for a picture of that size. */
void cover_reset(Cover *cover, int width, int height);
/* Sets the bits of a slab. */
void cover_add(Cover *cover, const Slab *slab);
/* Returns a rectangle around the clear bits of another; its height is 0 if there are none. */
Rect cover_opening(const Cover *cover, Rect rect);
