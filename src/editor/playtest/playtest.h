/* playtest.h: what the files of TEST share. It lasts as long as editor->test. */
#pragma once

#include "vrstudio/game/watch.h"
#include "vrstudio/ui/widgets.h"

typedef struct Playtest {
    World *world;        /* the copy that is played */
    int64_t offered;     /* the version of the design that the game has last taken or refused */
    int64_t waiting;     /* the latest one */
    int64_t due;         /* when that is to be offered */
    bool refused;        /* so an earlier one is running */
    GameProblem refusal; /* in the design */
    bool fault_shown;

    Share share;
    bool whole_screen;               /* by F11 */
    bool was_in_view, was_in_window; /* before that */

    bool inspecting; /* the inspector has its place back */
    ListState variables, scripts;
    uint64_t watched;  /* a hash of what the panes show of the game */
    int64_t next_look; /* when that is to be taken again */
} Playtest;
