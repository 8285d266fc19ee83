/* random_scene.h: seeded views, and what is drawn from them held against the ray caster. */
#pragma once

#include "support/built_scene.h"
#include "support/ray_caster.h"
#include "support/testing.h"

enum { SKY = 1, GROUND = 2 }; /* the shades that a scene must have for those */

/* Of the pixels that were compared. */
typedef struct {
    int shown; /* an object */
    int sharp; /* a picture, near enough for its colours to be checked */
    int close; /* were right only within the doubt */
} Tally;

/* Returns a place on a grid, from low to high on each axis. */
Vec3 random_place(Random *random, int32_t low, int32_t high, int32_t grid);
/* Looks roughly at the origin, from within that reach or from outside; at times squarely and from the grid.
 */
Viewpoint random_view(Random *random, int32_t reach);

/* Returns what was drawn at a pixel, as the caster would say it. Each item's tag must be its index. */
Cast drawn_at(const BuiltScene *built, int x, int y);
/* Fails, with the scene's number, unless every so many pixels agree, or would within the caster's doubt. */
Tally assert_drawn_as_cast(const BuiltScene *built, const RayCaster *caster, int scene, int every);
/* Fails unless scene_pick finds what was drawn at every so many pixels. */
void assert_picked_as_drawn(const BuiltScene *built, int every);
