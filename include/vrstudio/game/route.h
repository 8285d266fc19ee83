/* route.h: a track as a row of short straight stretches, measured so that it can be followed at one speed. */
#pragma once

#include "vrstudio/base/real.h"
#include "vrstudio/world/track.h"

typedef struct {
    Real3 place;
    Real distance; /* from the start */
} Milestone;

/* A cyclic one ends where it began. Release it with ARRAY_FREE(&route.milestones). */
typedef struct {
    const Track *track;
    ARRAY(Milestone) milestones;
} Route;

/* Returns the route of a track, which it borrows. */
Route route_new(const Track *track);
/* Returns how many stretches there are from point to point. */
int route_legs(const Route *route);
/* Returns the distance from the start to the end. */
Real route_length(const Route *route);
/* Returns the place at a distance from the start; past either end it does as track_point does. */
Real3 route_place(const Route *route, Real distance);
/* Returns the distance to a point, from 0 to route_legs. */
Real route_distance_to(const Route *route, int point);
