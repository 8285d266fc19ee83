/* roster.h: a world made ready for play. Its scripts are compiled, and its objects, animators and conditions
 * are numbered through all the areas, in that order, so that one index names each and its script. */
#pragma once

#include "state.h"

#include "vrstudio/fcl/code.h"

typedef struct {
    Place place;
    const Object *object; /* if the script is an object's */
    int room;             /* that it belongs to; NOBODY for a general condition */
    FclCode code;
    int first_loop; /* its counters' place in State.loops */
} Script;

/* An area, with the globals that it lists. */
typedef struct {
    const Area *area;
    Numbers cast;    /* its objects, then its globals */
    Numbers sensors; /* those of the cast that are sensors */
    Numbers by_id;   /* an object's index + 1, or 0 */
    int first_animator, first_condition;
} Room;

typedef struct {
    ARRAY(Script) scripts;
    ARRAY(Room) rooms;
    int room_by_id[GLOBALS_AREA + 1]; /* index + 1, or 0 */
    int object_count, animator_count, first_general, first_procedure, loop_count;
} Roster;

/* Fills an empty roster. Pass it to roster_free, even if a script did not compile. */
bool roster_make(Roster *roster, const World *world, GameProblem *problem);
void roster_free(Roster *roster);

/* Each returns the index of the one with that number, or NOBODY. */
int roster_room(const Roster *roster, int32_t area_id);
int room_object(const Room *room, int32_t id);
int room_animator(const Room *room, int32_t id);

/* Whether the script at that index, which may be NOBODY, is an animator's. */
bool roster_has_animator(const Roster *roster, int script);

/* Returns a problem whose message is the record's title and then the error's. */
GameProblem problem_in(const World *world, Place place, const Error *error);
