#include "vrstudio/world/angles.h"

enum { UPRIGHT_SLACK = 256 }; /* a way is straight up or down if it leans by less than one in this */

int32_t degrees_wrapped(int32_t degrees)
{
    return 180 - floor_mod(180 - degrees, 360);
}

static int32_t degrees_towards(int64_t sine, int64_t cosine)
{
    return degrees_wrapped(angle_to_degrees(angle_towards(sine, cosine)));
}

Affine rot_as_turn(Vec3 rot)
{
    return affine_turn(vec3_scale(rot, DEGREE));
}

/* The roll is found last, from what the rounded pitch and yaw leave to be done. */
Vec3 turn_as_rot(const Affine *turn)
{
    Vec3 right = turn->forth.to[AXIS_X], ahead = turn->forth.to[AXIS_Z];
    int64_t level = square_root((Wide)ahead.x * ahead.x + (Wide)ahead.z * ahead.z);
    Vec3 rot = { .x = degrees_towards(-ahead.y, level) };
    rot.y = level * UPRIGHT_SLACK < abs(ahead.y) ? degrees_towards(-right.z, right.x)
                                                 : degrees_towards(ahead.x, ahead.z);
    Affine unrolled = rot_as_turn(rot);
    right = matrix_apply(&unrolled.back, right);
    rot.z = degrees_towards(right.y, right.x);
    return rot;
}
