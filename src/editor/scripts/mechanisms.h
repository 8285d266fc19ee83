/* mechanisms.h: animators that make an object a door, a pick-up, a switch or a lift. An animator cannot move
 * its objects through others, so each is fitted to the room that there is around the object. */
#pragma once

#include "vrstudio/world/contents.h"

typedef struct {
    const World *world;
    const Area *area;
    const Numbers *parts;          /* the indices of the object and, for a group, of all within it */
    Contents contents;             /* of the area */
    Affine frame;                  /* from the axes that the animator goes by */
    Box box;                       /* on those, around the parts */
    const char *object, *variable; /* as a script spells them */
} Site;

/* Each appends the animator's text. */
void write_door(const Site *site, Text *out);
void write_pick_up(const Site *site, Text *out);
void write_switch(const Site *site, Text *out);
void write_lift(const Site *site, Text *out);
