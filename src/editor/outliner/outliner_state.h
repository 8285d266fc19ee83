/* outliner_state.h: what the outliner's pane and its actions have in common. */
#pragma once

#include "outline.h"

typedef struct {
    Outline outline;
    int64_t revision;   /* of the document, when the rows were made */
    bool stale;         /* they are to be made again */
    RecordRef followed; /* what was selected when last seen */
    int top;            /* the first row in view */
    int page;           /* how many are in view */
    int cursor, anchor; /* the rows last chosen, with Shift and without */

    bool dragging; /* the left button went down on a selected object's row */
    bool renaming; /* the cursor's row */
    char name[NAME_SIZE];
} Outliner;
