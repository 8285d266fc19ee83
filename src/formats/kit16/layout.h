/* layout.h: where things are in the world of a 1991 file, in bytes, for its reader and its writer. */
#pragma once

#include "vrstudio/world/object.h"

/* The header. */
enum {
    AREA_COUNT = 4,
    GENERAL_CONDITIONS = 6,
    VIEW_X = 8,
    VIEW_Y = 10,
    VIEW_HALF_WIDTH = 12,
    VIEW_HALF_HEIGHT = 14,
    SCALES = 16,
    TIMER = 22,
    ACTIVATE_RANGE = 24,
    SAFE_FALL = 26,
    CLIMB = 28,
    START_AREA = 30,
    START_ENTRANCE = 32,
    HEIGHT = 34,
    STEP = 36,
    TURN = 38,
    START_MODE = 40,
    INSTRUMENTS = 42,
    INSTRUMENT_COUNT = 46,
    INITIAL_CONDITION = 48,
    CONTROLS = 150,
    AREA_TABLE = 500,
};

/* An instrument, a control and a condition. */
enum { DIAL_RECT = 2, DIAL_ENDS = 10, DIAL_VARIABLE = 18, DIAL_INK = 20, DIAL_PAPER = 22, DIAL_SIZE = 34 };
enum { CONTROL_LEFT = 0, CONTROL_TOP = 2, CONTROL_RIGHT = 4, CONTROL_BOTTOM = 6 };
enum { CONTROL_KEY = 8, CONTROL_BUTTON = 9, CONTROL_SIZE = 10, NO_KEY = 0xFF };
enum { CONDITION_NAME = 12, CONDITION_HEAD = 14 };

/* An area, and the records in it. */
enum { AREA_FLAGS = 0, AREA_RECORDS = 2, AREA_NUMBER = 4, AREA_CONDITIONS = 6 };
enum { AREA_SCALE = 10, AREA_SKY = 12, AREA_GROUND = 14, AREA_HEAD = 30 };
enum { HEAD_MEMBERS = 2, HEAD_POS = 4, HEAD_SIZE = 10, HEAD_ID = 16, HEAD_LENGTH = 18, HEAD = 20 };
enum { SENSOR_SPEED = 0, SENSOR_RANGE = 2, SENSOR_BITS = 6, SENSES = 0x8000, SIDES = 0x3F };
enum { FLAG_HORIZON = 0x01, FLAG_INVISIBLE = 0x04, FLAG_MOVEABLE = 0x80, TYPE_BITS = 0x7F };
enum { TYPE_ENTRANCE = 0, TYPE_ANIMATOR = 16, TYPE_DISABLED = 0x7F };
enum { ANIMATOR_TAG = 0x4000, ENTRANCE_TAG = 0x8000, GLOBALS_LIST = 255 };
enum { VECTOR = 6, ENTRANCE_ABOVE_FEET = 10 };

typedef struct {
    ObjectType type;
    Direction towards;
    int shade_words, data_words;
} Layout;

/* By the type that a record has in the file. */
extern const Layout layouts[TYPE_ANIMATOR + 1];
