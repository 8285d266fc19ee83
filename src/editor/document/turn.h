/* turn.h: turning objects, groups and instances to any angle, with their tracks and moves. Instances of what
 * is only carried along stay as they are. */
#pragma once

#include "courses.h"
#include "tethers.h"

/* Sets the pitch, yaw or roll of each of the objects with those ids, which turns it about its own pivot. */
void objects_set_angle(Edit *edit, int32_t area, const Numbers *ids, Axis which, int32_t degrees);
/* Takes them as one through a turn and a shift of the area. */
void objects_swing(Edit *edit, int32_t area, const Numbers *ids, const Affine *motion);
/* Likewise, with a motion at the index of each of them and of all within them. */
void objects_swing_each(Edit *edit, int32_t area, const Numbers *ids, const Affine *const *motions);
/* Takes an entrance through the like. One that the edit has added needs this, since it does not follow its
 * object by itself. */
void entrance_swing(Edit *edit, RecordRef ref, const Affine *motion);
/* Gives an object another pivot and leaves it standing as it is. The point is placed as a Poise's is, in
 * whole units; NULL is its middle. */
void object_set_pivot(Edit *edit, RecordRef ref, const Vec3 *pivot);

/* How all in an area stood before its groups were given other members. */
typedef struct {
    int32_t area;
    Numbers ids;
    ARRAY(Poise) poises; /* of those */
    Tethers tethers;
    Courses courses;
} Regrouping;

/* Notes that, before the edit changes anything. */
Regrouping regrouping_begin(Edit *edit, int32_t area);
/* Turns whatever has joined or left a turned group so that it stands as it did, and releases the notes. */
void regrouping_finish(Edit *edit, Regrouping *regrouping);
