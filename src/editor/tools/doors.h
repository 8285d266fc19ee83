/* doors.h: which door a click means, and whether it is one that opens. */
#pragma once

#include "../document/poise.h"

/* Bits, for how scripts can take a thing out of the way. */
typedef enum { OPENS_NEVER = 0, OPENS_BY_VANISHING = 1, OPENS_BY_MOVING = 2 } Opening;

typedef struct {
    int32_t id; /* of an object or, if it opens, maybe of a group */
    Box box;    /* before it is turned */
    Opening opens;
    Affine turn; /* with its groups' */
} Door;

typedef struct {
    Door door;
    int index;
    Numbers parts; /* the indices of it and of all within it */
} Leaf;

/* What an area has that could be a door which opens. Stale when the world changes. */
typedef struct {
    ARRAY(Leaf) leaves;
    Numbers parents;     /* see group_parents */
    ARRAY(Poise) poises; /* of all the objects */
} DoorSurvey;

/* Reads every script. Pass the result to door_survey_free. */
DoorSurvey door_survey_new(const World *world, const Area *area);
void door_survey_free(DoorSurvey *survey);

/* Returns the door that the object at that index is, or is a part, a fitting or the frame of. */
Door door_of(const World *world, const Area *area, const DoorSurvey *survey, int index);
/* Returns the level axis on which the box is thinner. */
Axis door_axis(Box box);
/* Whether it is an unseen object that stands in a linked door, for the player to touch. */
bool is_doorway(const Object *object);
