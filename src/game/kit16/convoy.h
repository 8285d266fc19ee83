/* convoy.h: an animator's members among solids that are not all boxes. */
#pragma once

#include "kit16.h"
#include "vrstudio/game/game.h"
#include "vrstudio/game/solids.h"

/* How deep a turn may take an object into what the design has it touch, as a door's corner into its frame. */
enum { FRAME_SLACK = 8 };

typedef struct {
    Game *game;
    int animator, area_index;
    const Numbers *members;
    const Solids *solids; /* of the animator's area */
    Box box;              /* round the members */
    bool turned;          /* by an animator */
    bool piecemeal;       /* each meets things by itself; otherwise they are one box */
} Convoy;

/* Returns the convoy of an animator that has members, and takes their solids away until it is set down. */
Convoy convoy_lift(Game *game, int animator);
/* Brings its solids back, as the members now are. */
void convoy_set_down(const Convoy *convoy);
/* Returns a member's solid, or NULL for a global that the area does not list. */
const Solid *convoy_solid(const Convoy *convoy, int member);
/* Returns the least box round its solids, which is slow to find. */
Box convoy_tight_box(const Convoy *convoy);
/* Whether boxes are not enough to say how it can move within a region. If so, the functions below apply. */
bool convoy_needs_hulls(const Convoy *convoy, Box region);
/* Returns how far it can go that way, up to `reach`, from so far off its place. May tell what stops it. */
int32_t convoy_room(const Convoy *convoy, Vec3 shift, Direction way, int32_t reach, bool telling);
/* Returns as much of a displacement as obstacles allow, and tells them. */
Vec3 convoy_way(const Convoy *convoy, Passage passage, Vec3 displacement);
