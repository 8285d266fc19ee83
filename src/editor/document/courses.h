/* courses.h: what is animated goes on doing its job when it is turned. How its animators' axes lie is noted
 * beforehand; afterwards they and its tracks are taken through the same turn. */
#pragma once

#include "carry.h"
#include "vrstudio/world/belongings.h"

typedef struct {
    int32_t leader; /* the id of the first thing that the animator includes, or -1 */
    Affine stance;  /* of that */
    Affine outer;   /* what its groups do to it */
    Affine frame;   /* from the animator's axes to the area */
    Box box;        /* on those axes, round all that it includes */
    int index;      /* of the leader, when it was noted */
} Course;

typedef struct {
    Belongings belongings;
    ARRAY(Course) list; /* one for each of its duties */
} Courses;

/* Notes those of the animators that belong to the objects. Each call below releases the notes. */
Courses courses_note(const World *world, int32_t area, const Numbers *ids);
/* Follows a turn and shift of the area; with NULL, each follows the turn that its leader has been given. */
void courses_follow(Edit *edit, Courses *courses, const Affine *motion);
/* Likewise, with a motion at the index of each of the objects. */
void courses_follow_each(Edit *edit, Courses *courses, const Affine *const *motions);
/* Follows a haul that mirrors or turns by quarters. The scripts are rewritten, which is exact. */
void courses_reorient(Edit *edit, Courses *courses, const Haul *haul);
/* Follows a scaling, in their scripts alone. At the index of each object is a haul from a cube of FULL_SCALE.
 */
void courses_scale(Edit *edit, Courses *courses, const Haul *const *hauls);
/* Returns those of all the animators that include any of the objects. */
Habits objects_habits(const World *world, int32_t area, const Numbers *ids);
