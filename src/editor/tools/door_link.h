/* door_link.h: the entrances, objects and script lines that make two doors one. */
#pragma once

#include "doors.h"
#include "vrstudio/world/edit.h"

typedef struct {
    int32_t area;
    Door door;
    Direction side;    /* that the player comes from, before the door is turned */
    Entrance entrance; /* on that side; only its place and its turn count */
} LinkEnd;

/* Makes each door lead to an entrance before the other. One that opens does so only once it is open. */
void doors_link(Edit *edit, const LinkEnd *first, const LinkEnd *second);
