/* world_index.h: a world made ready for play. Its scripts are compiled, and its objects, animators and
 * conditions are numbered through all the areas, in that order, so that one index names each and its script.
 */
#pragma once

#include "vrstudio/fcl/code.h"
#include "vrstudio/game/game.h"
#include "vrstudio/world/contents.h"

typedef struct {
    RecordRef ref;          /* of a copy, its original's */
    const Object *object;   /* if the script is an object's */
    int area_index;         /* that it belongs to; NOBODY for a general condition */
    int original, shown_by; /* of a copy: see copies.h. Otherwise itself, and NOBODY */

    Vec3 pos; /* as the object's Occupant has these three */
    const Affine *turn;
    bool invisible;
    bool moveable;
    Numbers members;     /* those of a group that exist; an instance's copies */
    Numbers holders;     /* the groups and the instance that have the object as a member */
    Numbers animators;   /* an instance's copies */
    Numbers included_by; /* the animators that name the object in an INCLUDE */

    FclCode code;          /* a copy borrows this and ran_at */
    int first_loop;        /* its counters' place in Kit16State.loops */
    ARRAY(int64_t) ran_at; /* for each instruction, 1 + the ticks played when it last ran; 0 for never */
} Script;

/* Notes that an instruction is being run, for a designer who is watching. */
static inline void script_note_run(const Script *script, int instruction, int64_t ticks_played)
{
    script->ran_at.items[instruction] = ticks_played + 1;
}

/* An area, with the globals that it lists. */
typedef struct {
    const Area *area;
    Numbers objects;   /* its contents, then the groups with conditions that its globals are in */
    Numbers sensors;   /* those of them that are sensors */
    Numbers by_id;     /* an object's index + 1, or 0 */
    Numbers animators; /* its own, then its instances' */
    Contents contents; /* kept for its turns */
    int first_object, first_condition;
} AreaIndex;

typedef struct {
    ARRAY(Script) scripts;
    ARRAY(AreaIndex) areas;
    int area_by_id[GLOBALS_AREA + 1]; /* index + 1, or 0 */
    int object_count, animator_count, first_general, first_procedure, loop_count;
} WorldIndex;

/* Fills an empty index. Pass it to world_index_free, even if a script did not compile. */
bool world_index_make(WorldIndex *world_index, const World *world, GameProblem *problem);
/* Releases all that it owns. */
void world_index_free(WorldIndex *world_index);

/* Each returns the index of the one with that number, or NOBODY. */
int find_area_index(const WorldIndex *world_index, int32_t area_id);
int find_object_index(const AreaIndex *area_index, int32_t id);
int find_animator_index(const AreaIndex *area_index, int32_t id);

/* Returns the shapes in a group or instance, however deep, as they are listed; or else the object itself. For
 * ARRAY_FREE. */
Numbers shapes_within(const WorldIndex *world_index, int object);
/* Returns the groups and instances with a condition that an object is in, however deep, for ARRAY_FREE. */
Numbers scripted_groups_of(const WorldIndex *world_index, int object);

/* Whether the script at that index, which may be NOBODY, is an animator's. */
bool world_index_has_animator(const WorldIndex *world_index, int script);

/* Returns a problem whose message is the record's title and then the error's. */
GameProblem problem_in(const World *world, RecordRef ref, const Error *error);
