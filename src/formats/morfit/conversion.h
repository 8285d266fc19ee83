/* conversion.h: a linked design on its way to being a world: one area, and in the global one the modules that
 * its instances show. */
#pragma once

#include "design.h"

/* What does not come over as it was. */
typedef enum {
    LOSS_BITMAP,
    LOSS_LIGHT,
    LOSS_BACKGROUND,
    LOSS_SHAPELESS,
    LOSS_UNSOUND,
    LOSS_FAR_CAMERA,
    LOSS_MOTION,
    LOSS_UNUSED_MODULE,
    LOSS_COUNT
} Loss;

enum { HUES = RAMP_END - RAMP_SLATE, DEPTHS = 10, MOST_STAND_INS = HUES * DEPTHS };

/* A dynamic object or a camera, as placed. */
typedef struct {
    const Block *block;
    int32_t id; /* of its object, or of a camera's entrance */
    Point foot; /* from its origin to the middle of the bottom of its box */
    bool steers;
} Mover;

/* A module as instances show it. */
typedef struct {
    int placings;
    Point largest; /* the most that a placing stretches each of its axes */
    bool planned, built;
    Frame frame;   /* from its own space to the global area's */
    Bounds bounds; /* there; empty if it cannot be shown */
    int32_t group;
    int nesting;  /* of the instances within it */
    double least; /* that those scale anything by, all told */
} Source;

/* What a polygon's BITMAP or ANIMATION has come to. */
typedef struct {
    Word name;
    int omitted;
    int32_t picture;
} Wearable;

/* Colours for bitmaps that are missing. */
typedef struct {
    Colors standard;
    Word bitmaps[MOST_STAND_INS]; /* the first that were met */
    uint8_t entries[MOST_STAND_INS];
    int count;
    int taken[RAMP_END]; /* entries of each ramp */
} StandIns;

typedef struct {
    const Design *design;
    Model model;
    Area *area, *globals;
    Frame fit;       /* from the file's space to the area's */
    double scale;    /* of that */
    Source *sources; /* for each block */
    Point shelf;     /* x and z are where the next source goes, and y is where its row ends */
    ARRAY(Wearable) wearables;
    StandIns stand_ins;
    ARRAY(Mover) movers;
    int losses[LOSS_COUNT];
} Conversion;

static inline Source *source_of(const Conversion *conversion, const Block *module)
{
    return &conversion->sources[module - conversion->design->blocks.items];
}

/* Finds the fit that puts the polygons, tracks and cameras in the area, as large as can be, and counts and
 * measures the placings of each module. */
void fit_design(Conversion *conversion);
/* Returns the box round a module's polygons, and those of the modules within it, in a frame. */
Bounds module_bounds(const Block *module, const Frame *frame);
/* Adds module main as objects without shades, and lists its dynamic objects; false if they are too many. */
bool add_objects(Conversion *conversion, Error *err);
/* Gives a polygon the picture and the colour that its block asks for. */
void choose_look(Conversion *conversion, const Block *block, Polygon *polygon);
/* Gives the world a palette and its pictures, the objects their shades, and the area its sky. */
void add_colors(Conversion *conversion, const Block *atmosphere, const Block *background);
/* Adds the tracks, and animators for the movers. */
void add_motion(Conversion *conversion);
/* Whether a camera or a dynamic object moves by itself. */
bool block_moves(const Block *block);
