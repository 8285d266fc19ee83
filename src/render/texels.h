/* texels.h: a material read along a row, to paint it or to find its clear pixels. */
#pragma once

#include "material.h"

/* The pixels at which a face is there at all. */
typedef struct {
    const Material *material; /* NULL if it has no clear pixels */
    int solidity;             /* of its stipple */
} Mask;

/* Paints a run of row y with its picture, or else over its shade, in its light. */
void material_paint(const Material *material, PaletteNotes *notes, int y, Run run, uint8_t *row);

/* Writes a byte for each pixel of a run of row y: CLEAR_ENTRY just where the face is not there. */
void mask_fill(const Mask *mask, int y, Run run, uint8_t *out);
/* Whether the face is there at one pixel. */
bool mask_has(const Mask *mask, int x, int y);
