/* guide_state.h: the little that the guided first game remembers. How far it has come is judged afresh. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* What must be put right before a step can be taken, in the order of asking. */
typedef enum {
    HURDLE_DIALOG,
    HURDLE_TEST,
    HURDLE_VIEW,
    HURDLE_SIGHT,
    HURDLE_COMMAND,
    HURDLE_TOOL,
    HURDLE_NONE,
} Hurdle;

enum { GUIDE_PIECES = 4 }; /* the door, its key, the chest and the villager */

/* All zeros in a world that the guide did not begin. */
typedef struct {
    bool begun, showing;
    bool tested, made; /* which leave no trace in the world */
    int step;          /* this and the hurdle hold for as long as a button is down */
    Hurdle hurdle;
    int32_t x, y;                 /* of the pointer when they last changed */
    int32_t pieces[GUIDE_PIECES]; /* their ids, or 0, so that they are still known under other names */
    int64_t version;              /* of the world in the last pass */
} Guide;
