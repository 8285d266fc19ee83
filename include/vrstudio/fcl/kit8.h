/* kit8.h: the FCL of the 8-bit Construction Kit, which is a small flag machine. */
#pragma once

#include "vrstudio/fcl/code.h"

/* The values are those of a 1991 file. */
typedef enum {
    OP8_SETV,
    OP8_ADDV,
    OP8_ADCV,
    OP8_ANDV,
    OP8_SUBV,
    OP8_SBCV,
    OP8_ORV,
    OP8_XORV,
    OP8_TESTV,
    OP8_CMPV,
    OP8_VIS,
    OP8_INVIS,
    OP8_TOGVIS,
    OP8_DESTROY,
    OP8_GOTO,
    OP8_MODE,
    OP8_IFSHOT = 0x20,
    OP8_IFHIT,
    OP8_IFACTIVE,
    OP8_IFSENSED,
    OP8_IFVIS,
    OP8_IFFALL,
    OP8_IFCRUSH,
    OP8_IFTIMER,
    OP8_IFEQ,
    OP8_IFGT,
    OP8_IFLT,
    OP8_AND,
    OP8_OR,
    OP8_ELSE,
    OP8_THEN,
    OP8_ENDIF,
    OP8_TIMER,
    OP8_CROSS,
    OP8_ENDGAME,
    OP8_COLOUR,
    OP8_SOUND,
    OP8_SYNCSND,
    OP8_DELAY,
    OP8_TEXTCOL,
    OP8_PRINT,
    OP8_REDRAW,
    OP8_CALL,
    OP8_END = 0x3F,
} Kit8Opcode;

/* The system's variables. Of two bytes, the low one comes first. */
enum {
    V8_EYE = 112, /* two bytes each for X, Y and Z */
    V8_ROT = 118, /* pitch, yaw and roll, in steps of 5 degrees */
    V8_KEY = 121,
    V8_CLOCK,
    V8_AREA = 124,
    V8_SHOTS,
    V8_FONT = 127,
    V8_COUNT
};

/* An instruction's first byte is its number of operands, shifted, and its opcode, to which is added
 * KIT8_FROM_VARIABLE if a sum's value is a variable. */
enum { KIT8_COUNT_SHIFT = 6, KIT8_FROM_VARIABLE = 0x10, KIT8_END_MARK = 0xFF };

extern const Language kit8_language;

/* Fills *code, for the caller to pass to fcl_free, with what those bytes of a 1991 file stand for. False if
 * they run out before the end mark. */
bool kit8_decode(const uint8_t *bytes, size_t size, FclCode *code);
/* Appends code whose names are bound as those bytes, with the end mark. What does not fit is a mistake. */
void kit8_encode(const FclCode *code, Bytes *out, FclMistakes *mistakes);
