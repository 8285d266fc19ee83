/* saved_position.h: a position as it is kept, which outlasts changes to its world. It has its own lists of
 * areas and scripts, each keyed by what the design calls it, and every index in it counts in those lists.
 * What play has left as the design has it is not written, so that it follows a new design. */
#pragma once

#include "../play/state.h"

typedef enum { OF_OBJECT, OF_ANIMATOR, OF_AREA, OF_WORLD, OF_PROCEDURE, OWNER_COUNT } ScriptOwner;

enum { LOOK_PLACE, LOOK_SHAPE, LOOK_COUNT };

/* An object, animator, condition or procedure that play has changed, or that something refers to. */
typedef struct {
    ScriptOwner owner;
    int32_t area;
    int32_t number;     /* its id; a condition's index in its list */
    Numbers within;     /* of a copy: the ids of the instances that show it, from the one in `area` inwards */
    int64_t code, name; /* fingerprints; 0 if it has none */
    int32_t looks[LOOK_COUNT]; /* an object's; short fingerprints */
    int32_t turn;              /* likewise, of how it or an animator's axes are turned; 0 if not at all */
    bool initial;              /* it is the initial condition */
    Numbers loops;             /* empty if none has run */
    bool switched;             /* an object that is visible though the design hides it, or the reverse */
    ObjectState object; /* its `drawn` and `drawn_offset` say how the latest picture differs from the rest */
    AnimatorState animator;
    CallStack stack; /* of the thread that started as this script */
} SavedScript;

typedef struct {
    int32_t id, scale;
    Bytes objects, animators; /* sets of the ids that it had, which tell what is new */
    bool lit;                 /* a script has changed its light */
    int32_t light;
    uint8_t colors[AREA_COLORS]; /* the design's */
} SavedArea;

typedef struct {
    InstrumentType type;
    Rect rect;
    int64_t name; /* a fingerprint, or 0 */
    uint8_t ink, paper;
    int32_t reading;
    bool switched; /* a lens that is shown though the design hides it, or the reverse */
} SavedInstrument;

/* Each layer is runs over the test screen: a length, then a value or SEE_THROUGH. */
typedef struct {
    int64_t layout;  /* a fingerprint of the border, the view window and the instruments */
    Numbers printed; /* the cells in which scripts have printed */
    Numbers painted; /* all else that is not the border; of no use in another layout */
    Numbers mask;    /* likewise */
    ARRAY(SavedInstrument) instruments;
} SavedScreen;

enum { SEE_THROUGH = -1 };

typedef struct {
    char world[WORLD_ID_SIZE];
    int64_t design; /* the fingerprint of the world as it then was */
    bool eight_bit;
    int64_t saved_at;
    Bytes variables_used; /* the set of those that scripts named */

    int32_t height;       /* the design's, for the player */
    bool third_person;    /* likewise */
    int32_t eye_height;   /* above the feet */
    int64_t surroundings; /* a fingerprint of all that decides where the player can stand */

    ARRAY(SavedArea) areas;
    ARRAY(SavedScript) scripts;
    SavedScreen screen;
    State rest; /* with no list but `waiting` and the 8-bit calls */
} SavedPosition;

extern const RecordType saved_position_record, saved_script_record;

/* A set has a bit for each number, from the lowest bit of its first byte. */
void id_set_add(Bytes *set, int32_t id);
bool id_set_has(const Bytes *set, int32_t id);
