/* turning_rig.h: a wall, a pillar and its instances in the editor, and where their corners come to stand. */
#pragma once

#include "support/editor_driver.h"

enum { WALL = 2, POST = 3, CAP = 4, PILLAR = 5, TWIN = 6, TWIN_OF_TWIN = 7, STAIRS = 8, CORNERS = 8 };

#define SCENE(objects)                                                                                  \
    "vrstudio: 2\nareas:\n- id: 1\n  entrances: [{id: 1, pos: [4000, 900, 2400], rot: [25, 0, 0]}]\n  " \
    "objects:\n" objects
#define A_WALL(more) "  - {id: 2, type: cuboid, pos: [3520, 0, 4096], size: [1024, 512, 64]" more "}\n"
#define A_PILLAR(more)                                                                           \
    "  - {id: 3, type: cuboid, pos: [3008, 0, 4992], size: [128, 512, 192]}\n"                   \
    "  - {id: 4, type: cuboid, pos: [2944, 512, 4928], size: [384, 64, 256], rot: [0, 20, 0]}\n" \
    "  - {id: 5, type: group, name: Pillar, members: [3, 4]" more "}\n"
#define TWINS                                                                               \
    "  - {id: 6, type: instance, of: 5, move: [1024, 0, 0], rot: [0, 40, 0], scale: 150}\n" \
    "  - {id: 7, type: instance, of: 6, move: [0, 0, 1024], rot: [0, 15, 0]}\n"

typedef ARRAY(Vec3) Corners;

/* Returns a driver with a wide window, and that object selected unless it is 0. */
Driver *open_on(const char *text, int32_t selected);
ViewPixel pixel_of(Driver *driver, Vec3 place);
void drag_between(Driver *driver, Vec3 from, Vec3 to);
/* Fills a field and presses Enter. */
void type_into(Driver *driver, const char *label, const char *text);

/* Returns the corners of the boxes of all that an object is, holds or shows, for ARRAY_FREE. */
Corners corners_of(Driver *driver, int32_t id);
void assert_near(Vec3 found, Vec3 wanted, int32_t slack);
/* The object's corners must be those, in any order, taken through the motion. Frees them. */
void assert_went(Driver *driver, int32_t id, Corners before, const Affine *motion, int32_t slack);
/* As that, with no motion. */
void assert_stayed(Driver *driver, int32_t id, Corners before);
/* One undo must leave the world that is saved as that text. Frees the text. */
void assert_undoes_to(Driver *driver, char *text);
