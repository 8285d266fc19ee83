/* mechanisms.h: animators that make an object a door, a pick-up, a switch or a lift. An animator cannot move
 * its objects through others, so each is fitted to the room that there is around the object. */
#pragma once

#include "vrstudio/world/world.h"

typedef struct {
    const World *world;
    const Area *area;
    const Object *object;
    int32_t variable; /* an unused one */
} Site;

/* Each appends the animator's text. */
void write_door(const Site *site, Text *out);
void write_pick_up(const Site *site, Text *out);
void write_switch(const Site *site, Text *out);
void write_lift(const Site *site, Text *out);
