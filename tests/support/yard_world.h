/* yard_world.h: a small world with one of everything, for trying the editor on. The start looks along +Z at
 * it. */
#pragma once

#include "support/editor_driver.h"

/* The ids of its objects in area 1. The hut is a group of the walls and the roof. */
enum {
    YARD_FLOOR = 1,
    YARD_CRATE,
    YARD_WALLS,
    YARD_ROOF,
    YARD_HUT,
    YARD_SENSOR,
    YARD_HIDDEN,
    YARD_GLASS,
    YARD_LINE
};

/* Returns a driver of an editor with that world, for the caller to pass to driver_free. */
Driver *yard_open(void);
