/* painter.h: spans to palette entries, a run at a time, with all that can lie behind or in a scene:
 * pictures on faces, a sky picture, fog and light. */
#pragma once

#include "band.h"

typedef struct {
    Band *band;
    const Colors *colors;
    const Area *air;                /* whose fog and light apply, or NULL */
    const Area *sky;                /* whose picture shows, or NULL */
    int thickest;                   /* THICKEST_FOG, or 0 in clear air */
    int64_t fog_ends[THICKEST_FOG]; /* the nearness at which each thickness gives way to the next */
    Plane haze[2];                  /* how near the sky and the ground seem to fog */
} Painter;

/* Returns a painter that borrows both. */
Painter painter_new(Band *band, const Colors *colors);
/* Paints a run of row y that shows the surface. */
void painter_run(const Painter *painter, const Surface *surface, int y, Run run, uint8_t *row);

/* Whether each pixel of a surface is simply its shade's. */
static inline bool painter_is_plain(const Painter *painter, const Surface *surface)
{
    return !surface->material && !painter->air && !(painter->sky && surface_is_backdrop(surface));
}

/* Returns the shade that a surface is painted in. */
static inline uint8_t painter_shade(const Painter *painter, const Surface *surface)
{
    return surface->darker ? palette_notes_darker(&painter->band->notes, surface->shade, surface->darker)
                           : surface->shade;
}

/* Shade 0 is on no face. As a backdrop it is entry 0, whatever its pattern. */
static inline const Pattern *pattern_of(const Colors *colors, int shade)
{
    static const Pattern blank;
    return shade ? &colors->patterns[shade] : &blank;
}
