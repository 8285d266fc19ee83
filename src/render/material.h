/* material.h: the picture and the light on a face, as they fall on the pixels. */
#pragma once

#include "cel_store.h"
#include "face.h"
#include "vrstudio/world/face_map.h"

enum {
    MEASURE_DEPTH_BITS = 11, /* of a fine unit */
    GROWTH_SHIFT = 34,
};

/* What a Linear is where a pixel's ray meets the face: start + ((growth >> GROWTH_SHIFT) * depth >> shift).
 */
typedef struct {
    Plane start, growth;
    int shift;
} Measure;

/* As a Patch, but u and v are Reals in which the whole picture is 1. */
typedef struct {
    Measure u, v, light, past;
} Coat;

typedef struct {
    Plane nearness;
    bool parallel;
    int longest; /* a stretch has at most 2 to this power pixels */

    const Bitmap *bitmap; /* NULL if the face has its shade */
    Texture texture;
    CelCopy *copy; /* of the texture; the caller finds it, if the face is to be painted */
    bool repeats, lit;

    int count;
    Coat coats[MOST_PATCHES];
} Material;

/* Works out what a face shows, given the world's projector and the item's own; false if that is only its
 * shade. */
bool material_build(Material *material, const Projector *world, const Projector *own, const Scene *scene,
                    const SceneItem *item, const Face *face);
