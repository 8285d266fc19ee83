/* rider.h: the player among members that turn, or are not boxes. Those go a stride at a time when the player
 * is near, and the rider follows each. */
#pragma once

#include "convoy.h"
#include "vrstudio/game/body.h"

typedef struct {
    const Convoy *convoy; /* NULL if the player is out of its reach */
    Body body;
    int carrier; /* the member that the player stands on, or NOBODY */
    Vec3 place;  /* on that, as the design has it; in fine units */
} Rider;

/* Returns the player as the rider of a convoy that is about to move within a region. */
Rider rider_new(const Convoy *convoy, Box region);
/* Carries, lifts and pushes the player, now that the members have moved. Their solids must be lifted. */
void rider_follow(Rider *rider);
/* Turns a player who is being carried to the right, in units of DEGREE. */
void rider_turn(const Rider *rider, int32_t yaw);
