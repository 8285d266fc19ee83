/* moving_worlds.h: random worlds in which things follow, chase and bounce. */
#pragma once

#include "support/testing.h"
#include "vrstudio/world/world.h"

enum {
    TRACK_FOLLOWER = 2,
    BALL,
    CHASER,
    FIRST_OBSTACLE
}; /* objects' ids, and the first three's animators' */

/* Returns a world in which the three move for ever, with their least corners in V30 to V38. The follower's
 * track is cyclic and above all else, and V40 counts its laps. The ball is thrown once, and then feels only
 * gravity. */
World moving_world(Random *random);
