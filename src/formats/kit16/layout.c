#include "layout.h"

const Layout layouts[TYPE_ANIMATOR + 1] = {
    [1] = { OBJECT_CUBOID, .shade_words = 3 },
    { OBJECT_SENSOR, .shade_words = 1, .data_words = 4 },
    { OBJECT_RECTANGLE, .shade_words = 1 },
    { OBJECT_PYRAMID, PLUS_X, 3, 4 },
    { OBJECT_PYRAMID, MINUS_X, 3, 4 },
    { OBJECT_PYRAMID, PLUS_Y, 3, 4 },
    { OBJECT_PYRAMID, MINUS_Y, 3, 4 },
    { OBJECT_PYRAMID, PLUS_Z, 3, 4 },
    { OBJECT_PYRAMID, MINUS_Z, 3, 4 },
    { OBJECT_LINE, .shade_words = 1, .data_words = 6 },
    { OBJECT_TRIANGLE, .shade_words = 1, .data_words = 9 },
    { OBJECT_QUADRILATERAL, .shade_words = 1, .data_words = 12 },
    { OBJECT_PENTAGON, .shade_words = 1, .data_words = 15 },
    { OBJECT_HEXAGON, .shade_words = 1, .data_words = 18 },
    { .type = OBJECT_GROUP },
    [TYPE_ANIMATOR] = { .data_words = 3 },
};
