/* fog_light.h: what becomes of each palette entry in a light and at each thickness of fog. No colour is made
 * up: a tint is the check of two entries that looks most like the mixture. */
#pragma once

#include "region.h"
#include "vrstudio/world/colors.h"

enum { THICKEST_FOG = 32 };

typedef struct {
    bool known;
    ColorCheck check;
} Tint;

/* Each is worked out when it is first needed, and kept while the air stays the same. */
typedef struct {
    Rgb palette[PALETTE_SIZE];
    uint8_t fog_color;
    int32_t light;
    Tint known[THICKEST_FOG + 1][PALETTE_SIZE];
} Tints;

/* Makes them the tints of that palette, fog colour and light. */
void tints_prepare(Tints *tints, const Colors *colors, uint8_t fog_color, int32_t light);
/* Tints a run of row y, for fog of a thickness from 0 to THICKEST_FOG. */
void tints_apply(Tints *tints, const Colors *colors, int thickness, int y, Run run, uint8_t *row);
