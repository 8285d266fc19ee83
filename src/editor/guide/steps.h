/* steps.h: the guided first game, as a table. The step to take is the first whose turn it is, so undo, a
 * wrong click or a closed dialog only leads to another row. */
#pragma once

#include "progress.h"

typedef enum {
    GESTURE_NONE, /* choosing the command is all */
    GESTURE_PRESS,
    GESTURE_TYPE,
    GESTURE_CLICK,
    GESTURE_CLICK_PLACE,
    GESTURE_DRAG,
    GESTURE_PULL, /* move up by the room's height, and click */
} Gesture;

typedef enum { SEEN_ANYHOW, SEEN_FROM_ABOVE, SEEN_FROM_FRONT } Sight;

enum { MOST_STEP_WIDGETS = 3, MOST_STEP_KEYS = 2 };

typedef struct {
    int lesson;  /* from 1 */
    Facts when;  /* it has its turn while all of these hold, */
    Facts until; /* and not yet all of these, if there are any */
    Sight sight;

    const char *command;    /* whose tool or dialog it is taken in; or NULL */
    const char *button;     /* the label of one that runs that, if there is any */
    const char *invitation; /* what is said until that is running */

    Gesture gesture;
    const char *words;
    const char *widgets[MOST_STEP_WIDGETS]; /* it points at the first that is on the screen */
    Place from, to;
    int32_t keys[MOST_STEP_KEYS]; /* to press in turn; for a place, to hold */
    const char *text;
    const char *piece; /* the title of the one at which the library opens */
} GuideStep;

extern const GuideStep guide_steps[];
extern const char *const lesson_titles[];
extern const int lesson_count;

/* Returns the index of the step whose turn it is. The last one's is whenever no other's is. */
int step_due(Facts facts);
/* Returns the lesson of the first step that is still to be done, even if something must be undone first. */
int lesson_due(Facts facts);
