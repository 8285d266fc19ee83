/* painter.h: spans to palette entries, a row at a time, with all that can lie behind, in or before a scene:
 * a sky picture, fog and light, and a stippled figure. */
#pragma once

#include "picture.h"

typedef struct {
    const Spans *spans;
    const Colors *colors;
    const Area *air;                 /* whose fog and light apply, or NULL */
    const Area *sky;                 /* whose picture shows, or NULL */
    int fog_bands;                   /* THICKEST_FOG, or 0 in clear air */
    int64_t band_ends[THICKEST_FOG]; /* the nearness at which each thickness gives way to the next */
    Plane haze[2];                   /* how near the sky and the ground seem to fog */
} Painter;

/* Returns a painter that borrows both. */
Painter painter_new(const Spans *spans, const Colors *colors);
/* Whether each pixel is simply its shade's. */
bool painter_is_plain(const Painter *painter);
/* Paints a whole row. */
void painter_row(const Painter *painter, int y, uint8_t *row);

/* Returns the shade that a surface is painted in. */
static inline uint8_t painter_shade(const Painter *painter, const Surface *surface)
{
    if (!surface->darker)
        return surface->shade;
    uint8_t *known = &painter->spans->darkened->shades[surface->darker + RAMP_LENGTH][surface->shade];
    if (!*known)
        *known = colors_darker(painter->colors, surface->shade, surface->darker);
    return *known;
}

/* Shade 0 is on no face. As a backdrop it is entry 0, whatever its pattern. */
static inline const Pattern *pattern_of(const Colors *colors, int shade)
{
    static const Pattern blank;
    return shade ? &colors->patterns[shade] : &blank;
}
