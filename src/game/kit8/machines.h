/* machines.h: how the three computers differ in play. */
#pragma once

#include "vrstudio/world/world.h"

typedef struct {
    int32_t across, down;
} LensScales;

typedef struct {
    LensScales (*lens_scales)(int32_t width, int32_t height); /* of the view window */
    /* Does COLOUR, with the machine's own way with numbers that are too large. */
    void (*set_color)(uint8_t *colors, const uint8_t *last, int index, uint8_t color);
    int32_t sounds;   /* a sound's number wraps round at this */
    int32_t bar_step; /* pixels by which a horizontal bar grows */
    uint8_t blank;    /* the palette entry of a screen with no border */
    bool flashes;
} Machine;

/* Returns the row of an 8-bit world's machine. */
const Machine *world_machine(const World *world);
