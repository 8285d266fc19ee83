/* poise.h: an object, group or instance as the designer takes hold of it: a box that is turned about a
 * point.
 */
#pragma once

#include "vrstudio/render/viewpoint.h"
#include "vrstudio/world/angles.h"
#include "vrstudio/world/contents.h"
#include "vrstudio/world/edit.h"

/* A Standing with an instance's scale and move worked into its box and pivot, so that only turns are left. */
typedef struct {
    Box box;
    Vec3 pivot;               /* fine units */
    Affine own, outer, whole; /* its turn, its ancestors', and both */
    bool empty;
} Poise;

/* The axes along which some objects are moved and stretched, and their box on those axes. */
typedef struct {
    Affine turn; /* from there to the area */
    Box box;
    int32_t owner; /* the id of the one object whose own axes they are, or -1 */
} OwnFrame;

/* Returns that of the object at an index. */
Poise poise_of(Standings *standings, const Area *area, int index);
/* The same, for when only one is wanted. */
Poise poise_at(const World *world, RecordRef ref);
/* Returns the frame of an animator with that `rot` which includes the object. */
Affine poise_axes(const Poise *poise, Vec3 rot);
/* Finds the frame of one object, or the one that several share, or else the area's; false if they have no
 * shape. */
bool objects_frame(const World *world, const Area *area, const Numbers *ids, OwnFrame *frame);

/* Whether it does nothing. */
bool turn_is_none(const Affine *turn);
/* Whether two do the same, but for rounding. */
bool turns_agree(const Affine *a, const Affine *b);
/* Gives an object that is in no group a turn, in place of any of its own. */
void object_take_turn(Object *object, const Affine *turn);

/* Returns the box, on the axes of a frame, round a box that has a turn. Either may be NULL, for none. */
Box box_seen_from(const Affine *frame, Box box, const Affine *turn);
/* Whether a box on the axes of a frame, which may be NULL, goes into the occupant's own box. */
bool box_meets_occupant(const Affine *frame, Box box, const Occupant *occupant);

/* Whether its pivot is the middle of its box on any axis. */
bool pivot_is_loose(const Object *object);
/* Returns the middle of the bottom of a box. */
Vec3 box_foot(Box box);
/* Fixes the pivot of each turned group that is or holds an object at one of those indices. Otherwise a change
 * to one member would move the group's middle, and so all the others. */
void pivots_pin(Edit *edit, int32_t area, const Numbers *indices);
