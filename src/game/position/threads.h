/* threads.h: the scripts that were under way in a position. */
#pragma once

#include "position.h"

/* Restores the loop counters, the animators, the waiting scripts and the frame, once the objects are. */
void threads_restore(const Restoring *restoring);
/* Returns the present index of one of the position's scripts, or NOBODY. */
int restored_script(const Restoring *restoring, int saved);
