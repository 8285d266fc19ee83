/* layout.h: where things are in an 8-bit world and in the files around it, for readers and writers alike. */
#pragma once

#include "vrstudio/world/kit8.h"

/* The header. */
enum {
    WORLD_LENGTH = 0x04,
    PROCEDURES = 0x06,
    GENERAL_CONDITIONS = 0x08,
    MESSAGES = 0x0A,
    AREA_COUNT = 0x0C,
    CLIMB,
    SAFE_FALL,
    WALK_SPEED,
    TURN_SPEED,
    START_AREA,
    START_ENTRANCE,
    ACTIVATE_RANGE = 0x14,
    VIEW,
    INSTRUMENTS = 0x30,
    AREA_OFFSETS = 0xA0,
};

/* An instrument. */
enum { DIAL_TYPE, DIAL_COLUMN, DIAL_ROW, DIAL_SIZE, DIAL_VARIABLE, DIAL_COLORS, INSTRUMENT_BYTES };
/* An area's head. */
enum { AREA_NUMBER, RECORD_COUNT, CONDITIONS = 3, COLORS = 7, SCALE = 11, AREA_HEAD };
/* A record: an object, an entrance or the list of globals. */
enum { KIND, POS, SIZE = 4, NUMBER = 7, LENGTH, BODY };
enum { TYPE_BITS = 15, TYPE_ENTRANCE = 0, IS_INVISIBLE = 0x40, STARTS_INVISIBLE = 0x80 };
enum { GLOBALS_LIST = 255, KEEP = 255, C64_END_OF_TEXT = 0xFF, TICKS_PER_FRAME = 5 };

enum { AMSDOS_CHECKSUM = 67, AMSDOS_BYTES = 128 };
enum { DATA_FLAG = 0xFF, BITMAP_BYTES = 6144, PICTURE_BYTES = 6912 };

typedef struct {
    ObjectType type;
    Direction towards;
    int length; /* 0 if there is no such type */
} RecordLayout;

extern const RecordLayout kit8_records[TYPE_BITS + 1];
extern const InstrumentType kit8_instruments[4];

/* Returns where a row of pixels starts in a Spectrum's screen. */
static inline int spectrum_row(int y)
{
    return 2048 * (y / 64) + 256 * (y % 8) + 32 * (y / 8 % 8);
}

/* Returns where the colours of a pixel's cell are in it. */
static inline int spectrum_cell(int x, int y)
{
    return BITMAP_BYTES + y / KIT8_CELL * 32 + x / KIT8_CELL;
}

/* Returns the sum of a tape's block, which is 0 if it is sound. */
static inline uint8_t tape_parity(const uint8_t *block, size_t size)
{
    uint8_t parity = 0;
    for (size_t i = 0; i < size; i++)
        parity ^= block[i];
    return parity;
}

/* Returns the sum that an AMSDOS header ends with. */
static inline uint32_t amsdos_sum(const uint8_t *header)
{
    uint32_t sum = 0;
    for (int i = 0; i < AMSDOS_CHECKSUM; i++)
        sum += header[i];
    return sum;
}
