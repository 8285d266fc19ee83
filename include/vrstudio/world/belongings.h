/* belongings.h: what goes wherever some objects go. That is all within those that are groups, the entrances
 * that go with them, the animators that move nothing else, and the tracks and procedures that only these use.
 */
#pragma once

#include "vrstudio/world/edit.h"
#include "vrstudio/world/transform.h"

typedef ARRAY(RecordRef) RecordRefs;

/* What makes an animator depend on which side of its objects is which. */
typedef enum {
    HABIT_TURNS = 1,
    HABIT_FACES = 2, /* it takes their +Z side for their front */
    HABIT_FALLS = 4, /* it has an ACCEL or a plane, of which the upright part is not to be turned */
} Habit;

typedef unsigned Habits;

/* What an animator does, by itself and through procedures. The lists are of ids. */
typedef struct {
    int32_t animator;
    Numbers includes, calls, tracks;
    bool directs; /* it gives directions or places, as MOVE and TURNTO do */
    bool aims;    /* it works those out in play, from places in the area, so they are not to be turned */
    Habits habits;
} Duty;

/* Stale when the world changes. */
typedef struct {
    const World *world;
    int32_t area;
    uint32_t *kinds;          /* by number: a bit for each kind of record that belongs */
    Numbers shared_animators; /* the ids of those that move other objects as well */
    ARRAY(Duty) duties;       /* of those that belong */
    Habits habits;            /* of those, and of the shared ones that include any of the objects */
} Belongings;

/* Returns the belongings of those objects of an area, themselves included, for belongings_free. */
Belongings belongings_of(const World *world, int32_t area, const Numbers *ids);
/* Whether the procedure, or the record of their area, with that number is among them. */
bool belongings_have(const Belongings *belongings, RecordKind kind, int32_t number);
/* Likewise for any record of the world. */
bool belongings_hold(const Belongings *belongings, RecordRef ref);
/* Returns those that are in the area, for ARRAY_FREE. The objects come first, and each list's indices rise.
 */
RecordRefs belongings_refs(const Belongings *belongings);
void belongings_free(Belongings *belongings);

/* A change of place or shape, as of the box around several objects. */
typedef struct {
    Box from, to;
    const Orientation *turn; /* or NULL */
} Carriage;

/* Whether any of the objects, or of those within them, might be animated. It reads no script. */
bool may_be_animated(const Area *area, const Numbers *ids);
/* Returns a script with the places that it names offset, for the caller to free; NULL if there are none. */
char *script_offset(const World *world, const char *text, Vec3 offset);
/* Likewise with its places, steps and angles turned or mirrored, as the box round its objects has been. One
 * with HABIT_FALLS must not be tipped. */
char *script_reorient(const World *world, const char *text, Carriage carriage);
/* Likewise with its steps and speeds scaled by so many percent, and its places as far from the second box as
 * they then are from the first. */
char *script_scale(const World *world, const char *text, Carriage carriage, Vec3 percent);
/* Takes the track along. A stretch spreads the points that are within the box, and shifts the others. */
void track_carry(Track *track, Carriage carriage);
/* Takes along the tracks that belong to those objects. If that is a plain move, the places that their
 * animators name, as in MOVETO, go too. The objects are left to the caller. */
void belongings_carry(Edit *edit, int32_t area, const Numbers *ids, Carriage carriage);
/* Returns the box widened to take in the tracks that would go along. */
Box belongings_reach(const World *world, int32_t area, const Numbers *ids, Box box);
