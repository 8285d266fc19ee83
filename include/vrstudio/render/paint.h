/* paint.h: spans to pixels. `pixels` is the picture's top left one, in a buffer whose rows are `stride`
 * pixels apart; nothing outside the picture is written. Patterns start at that corner. */
#pragma once

#include "vrstudio/render/spans.h"
#include "vrstudio/world/colors.h"

/* Each colour is 0xFFRRGGBB, or 0 to leave those pixels alone. */
typedef struct {
    uint32_t seen;   /* where the line is before or on what the spans show */
    uint32_t hidden; /* where it is behind */
} LineColors;

/* Paints the picture as palette entries. */
void paint_indexed(const Spans *spans, const Colors *colors, uint8_t *pixels, int stride);
/* Paints the picture as 0xFFRRGGBB. */
void paint_rgb(const Spans *spans, const Colors *colors, uint32_t *pixels, int stride);
/* Paints a line one pixel wide, between two places in fine units, over a painted picture. */
void paint_line(const Spans *spans, Vec3 from, Vec3 to, LineColors colors, uint32_t *pixels, int stride);
