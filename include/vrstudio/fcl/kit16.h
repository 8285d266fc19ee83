/* kit16.h: the FCL of Virtual Reality Studio, the 16-bit Construction Kit. */
#pragma once

#include "vrstudio/fcl/code.h"

/* Up to OP_END the values are those of a 1991 file, which has only a byte for them and so none of the rest.
 */
typedef enum {
    OP_NOP = 0x00,
    OP_ACTIVATED = 0x01,
    OP_COLLIDED,
    OP_SHOT,
    OP_TIMER,
    OP_SETVAR = 0x10,
    OP_ADDVAR,
    OP_SUBVAR,
    OP_ANDV,
    OP_ORV,
    OP_NOTV,
    OP_IS_EQUAL,
    OP_IS_GREATER,
    OP_IS_LESS,
    OP_IS_DESTROYED = 0x2F,
    OP_INVIS,
    OP_VIS,
    OP_TOGVIS,
    OP_DESTROY,
    OP_IS_INVIS,
    OP_IS_VIS,
    OP_MOVE,
    OP_GETXPOS,
    OP_GETYPOS,
    OP_GETZPOS,
    OP_MOVETO,
    OP_IF = 0x40,
    OP_THEN,
    OP_ELSE,
    OP_ENDIF,
    OP_AND,
    OP_OR,
    OP_STARTANIM = 0x50,
    OP_STOPANIM,
    OP_START,
    OP_RESTART,
    OP_INCLUDE,
    OP_WAITTRIG,
    OP_TRIGANIM,
    OP_REMOVE,
    OP_LOOP = 0x60,
    OP_AGAIN,
    OP_SOUND = 0x70,
    OP_SYNCSND,
    OP_WAIT = 0x80,
    OP_DELAY,
    OP_UPDATEI,
    OP_PRINT,
    OP_REDRAW,
    OP_MODE,
    OP_ENDGAME,
    OP_EXECUTE,
    OP_GOTO = 0x90,
    OP_END = 0xFF,

    OP_ACCEL = 0x100,
    OP_ARRIVED,
    OP_ATTRACT,
    OP_BOUNCE,
    OP_BOUNCEX,
    OP_BOUNCEY,
    OP_BOUNCEZ,
    OP_CAMERA,
    OP_CHASE,
    OP_DRIFT,
    OP_FOLLOW,
    OP_FRICTION,
    OP_OFFSET,
    OP_TOPSPEED,
    OP_VELOCITY,

    OP_HIDELENS = 0x120,
    OP_LIGHT,
    OP_SHOWLENS,
} Kit16Opcode;

extern const Language kit16_language;

/* Returns the code that those big-endian words of a 1991 file stand for; pass it to fcl_free. Any words
 * will do: an instruction that runs past the end keeps the operands that it has. */
FclCode kit16_decode(const uint8_t *bytes, size_t word_count);
