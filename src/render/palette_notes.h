/* palette_notes.h: answers about a palette that are slow to find, each kept from when it is first needed. */
#pragma once

#include "vrstudio/world/colors.h"

/* All zeros is notes on no palette. */
typedef struct {
    Colors colors;
    uint32_t pixels[PALETTE_SIZE]; /* see rgb_pixel */
    /* 0, or 1 + an entry. */
    uint16_t darker[2 * RAMP_LENGTH][PALETTE_SIZE]; /* by steps + RAMP_LENGTH */
    uint16_t lit[BRIGHTEST_LEVEL + 1][PALETTE_SIZE];
    Bytes nearest; /* by colour; 0 if it is not known */
} PaletteNotes;

/* Makes them notes on that palette, and returns whether they were on another. */
bool palette_notes_prepare(PaletteNotes *notes, const Colors *colors);
/* Returns an entry, never 0, that looks much like the colour. */
uint8_t palette_notes_nearest(PaletteNotes *notes, Rgb wanted);

/* As colors_darker. */
static inline uint8_t palette_notes_darker(PaletteNotes *notes, uint8_t entry, int steps)
{
    uint16_t *known = &notes->darker[steps + RAMP_LENGTH][entry];
    if (!*known)
        *known = (uint16_t)(1 + colors_darker(&notes->colors, entry, steps));
    return (uint8_t)(*known - 1);
}

/* As colors_lit. */
static inline uint8_t palette_notes_lit(PaletteNotes *notes, uint8_t entry, int level)
{
    uint16_t *known = &notes->lit[level][entry];
    if (!*known)
        *known = (uint16_t)(1 + colors_lit(&notes->colors, entry, level));
    return (uint8_t)(*known - 1);
}
