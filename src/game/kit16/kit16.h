/* kit16.h: the numbers that the 16-bit Kit gives its variables and sounds. */
#pragma once

typedef enum {
    V_EYE = 0, /* to V2 */
    V_ROT = 3, /* to V5 */
    V_MODE = 6,
    V_HEIGHT,
    V_AREA,
    V_PREVIOUS_AREA,
    V_EXCESS_FALL,
    V_TIMES_SHOT,
    V_FRAMES_CRUSHED,
    V_LAST_SENSOR,
    V_TIMES_SENSED,
    V_KEY,
    V_BUTTONS,
    V_POINTER_X,
    V_POINTER_Y,
    V_FIRE_CONTROL = 20,
} SystemVariable;

/* The bits of V_FIRE_CONTROL. */
enum { FIRE_ALLOWED = 1, FIRE_DRAWN = 2, FIRE_HEARD = 4, FIRE_ONCE_A_CLICK = 8 };

enum { SOUND_BUMP = 2, SOUND_SENSOR_SHOT, SOUND_SHOT, SOUND_CLIMB, SOUND_FALL, SOUND_HARD_FALL };

typedef enum {
    PASSAGE_JUMP,   /* only what is at the far end is in the way */
    PASSAGE_TRAVEL, /* so is all between, if the world has swept_moves */
} Passage;
