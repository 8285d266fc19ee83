/* arrangement.h: how the designer has left the window and its panes, kept from one run to the next. */
#pragma once

#include "vrstudio/game/host.h"

typedef enum { SIDE_OUTLINER, SIDE_INSPECTOR, SIDE_SCRIPT, SIDE_COUNT } Side;

enum { LARGEST_SCALE = 8 };

typedef struct {
    int32_t window[2];         /* its width and height in the display's pixels, or zeros */
    int32_t scale;             /* those pixels across one of the screen's; 0 leaves it to the display */
    bool shown[SIDE_COUNT];    /* wherever there is room */
    int32_t sizes[SIDE_COUNT]; /* the widths of two, and the height of the script pane */
    bool outliner_first;       /* where only one of those two has room */
    bool plan;                 /* beside the view */
    bool grid;                 /* on the ground, in the view */
} Arrangement;

/* Returns the one that was last saved, or else the usual one. */
Arrangement arrangement_load(const Host *host);
/* Keeps it for the next run, if the host can. */
void arrangement_save(const Arrangement *arrangement, const Host *host);
