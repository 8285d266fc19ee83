/* input.h: all that the player does in one frame. A game is a function of these. */
#pragma once

#include "vrstudio/world/controls.h"

enum {
    MOST_HELD_KEYS = 16,
    QUARTER_TURN = 90 * DEGREE,
    HALF_TURN = 180 * DEGREE,
    FULL_TURN = 360 * DEGREE,
    POINTER_START_X = 160,
    POINTER_START_Y = 99,
};

typedef struct {
    KitKey keys[MOST_HELD_KEYS]; /* those held, the last pressed last */
    int key_count;
    Buttons buttons;
    int32_t pointer_x, pointer_y; /* on the test screen; firing and activating aim here */

    bool run;                     /* steps are twice as long */
    int32_t look_pitch, look_yaw; /* mouse-look, down and to the right, in units of DEGREE */
    uint64_t actions;             /* action_bit of each one held without a key, as on a gamepad */
} GameInput;

static inline uint64_t action_bit(Action action)
{
    return UINT64_C(1) << action;
}

/* Returns the turn from one angle to another by the shorter way round, all in units of DEGREE. */
static inline int32_t swing_between(int32_t from, int32_t to)
{
    return floor_mod(to - from + HALF_TURN, FULL_TURN) - HALF_TURN;
}

/* As swing_between, for pitch, yaw and roll. */
static inline Vec3 rot_between(Vec3 from, Vec3 to)
{
    return vec3(swing_between(from.x, to.x), swing_between(from.y, to.y), swing_between(from.z, to.z));
}

/* Returns the sum of two sets of such angles, each within one turn. */
static inline Vec3 rot_plus(Vec3 rot, Vec3 by)
{
    rot = vec3_add(rot, by);
    return vec3(floor_mod(rot.x, FULL_TURN), floor_mod(rot.y, FULL_TURN), floor_mod(rot.z, FULL_TURN));
}

/* Returns the Angle nearest to one in units of DEGREE. */
static inline Angle fine_angle(int32_t angle)
{
    return (Angle)round_div((int64_t)angle * ANGLE_QUARTER, QUARTER_TURN);
}
