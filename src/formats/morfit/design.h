/* design.h: what a .wld file says, in its own axes and units. Names point into the file's text. */
#pragma once

#include "../models/model.h"
#include "words.h"

enum { MOST_BLOCKS = 100000, MOST_MODULE_NESTING = 64, MATRIX_NUMBERS = 16, UNKNOWN_UV = -1 };

typedef enum {
    BLOCK_DESIGN,
    BLOCK_MODULE,
    BLOCK_POLYGON,
    BLOCK_OBJECT,
    BLOCK_DYNAMIC,
    BLOCK_CAMERA,
    BLOCK_TRACK,
    BLOCK_ATMOSPHERE,
    BLOCK_LIGHT,
    BLOCK_ANIMATION,
    BLOCK_BACKGROUND,
    BLOCK_KIND_COUNT
} BlockKind;

/* A bitmap of an animation. */
typedef struct {
    BitmapView view;
    Word bitmap;
    int omitted; /* the rank of the colour that is clear */
} Shot;

/* One of the things that a file is made of. Each kind has some of the properties. */
typedef struct Block {
    BlockKind kind;
    int line;
    Word name;

    Word module_name, bitmap, animation, transparent, rotated, orientation, cyclic, track_name, quarry,
        chase_type, type;
    Point color; /* red is below 0 if none is given */
    Point location, scale, direction, speed, force, track_offset, chase_offset;
    double diminution, fog, light, view_field, culling_depth, softness, distance, top_speed, friction,
        elasticity;
    double point_count; /* as declared; below 0 if it is not */
    Points points;
    Pins pins;     /* one for each */
    Bounds bounds; /* of the points */
    ARRAY(double) matrix;
    int matrix_line;
    ARRAY(Shot) shots;
    Numbers times;
    int members; /* of a module: the blocks that follow it */

    /* Found by design_link. */
    const struct Block *module; /* that an object or a dynamic one places */
    Frame frame;                /* and where */
    int track;                  /* the one that it follows, counted from 1; or 0 */
    Shards shards;              /* of a polygon */
    int objects, height;        /* of a module: how many of ours it shows, and its levels of nesting */
    bool holds_dynamics;        /* at any level */
} Block;

typedef struct {
    ARRAY(Block) blocks; /* in the order of the file, the design itself first */
    Word unknown;        /* the first keyword that means nothing where it stands */
    int unknown_line, unknown_count;

    /* Found by design_link. */
    const Block *main;
    ARRAY(const Block *) tracks;
    int unused_modules;
} Design;

/* Loops with `member` pointing at each polygon and object of a module. */
#define MEMBER_EACH(Type, member, module) \
    for (Type *member = (module) + 1; member <= (module) + (module)->members; member++)

/* Whether the text begins as a .wld file does. */
bool design_begins(const char *text, size_t size);
/* Reads a file's blocks. Whatever the result, pass the design to design_free. */
bool design_parse(const char *text, size_t size, Design *design, Error *err);
/* Finds what the names in module main and those within it refer to, and holds them to the limits. */
bool design_link(Design *design, Error *err);
void design_free(Design *design);
