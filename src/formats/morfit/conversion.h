/* conversion.h: a linked design on its way to being a world of one area. */
#pragma once

#include "design.h"
#include "vrstudio/world/world.h"

/* What does not come over as it was. */
typedef enum {
    LOSS_BITMAP,
    LOSS_LIGHT,
    LOSS_ANIMATION,
    LOSS_BACKGROUND,
    LOSS_FACING,
    LOSS_SHAPELESS,
    LOSS_UNSOUND,
    LOSS_FAR_CAMERA,
    LOSS_MOTION,
    LOSS_UNUSED_MODULE,
    LOSS_COUNT
} Loss;

/* The origin of one of the area's polygons. */
typedef struct {
    int object; /* an index */
    const Block *polygon;
    Vec3 middle; /* of the whole polygon, in the area */
    Point front; /* the normal on the side that Morfit shows, of length 1 */
    int front_face;
} Painted;

/* A dynamic object, as placed. */
typedef struct {
    const Block *block;
    int32_t group;
    Point foot; /* from its origin to the middle of the bottom of its box */
} Dynamic;

typedef struct {
    const Design *design;
    World *world;
    Area *area;
    Frame fit;    /* from the file's space to the area's */
    double scale; /* of that */
    ARRAY(Painted) skins;
    ARRAY(Dynamic) dynamics;
    int losses[LOSS_COUNT];
} Conversion;

/* Finds the fit that puts the polygons, tracks and cameras in the area, as large as can be. */
void fit_design(Conversion *conversion);
/* Adds module main as objects without shades, and lists the skins and dynamics. */
void add_objects(Conversion *conversion);
/* Gives the world a palette, the objects their shades, and the area the colour of the atmosphere, if any. */
void add_colors(Conversion *conversion, const Block *atmosphere);
/* Adds the tracks, and animators that move the dynamic objects. */
void add_motion(Conversion *conversion);
/* Whether a camera or a dynamic object moves by itself. */
bool block_moves(const Block *block);
bool polygon_has_bitmap(const Block *polygon);
