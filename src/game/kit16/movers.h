/* movers.h: what FOLLOW, CHASE and DRIFT share. Each is a MOVE that works out its own displacement. */
#pragma once

#include "commands.h"
#include "convoy.h"

/* One frame's move of an animator's objects, or of its camera, which is a box of no size. */
typedef struct {
    Game *game;
    int animator;
    Mover *mover;
    Box box; /* before the move, and without any spin, so that turning does not shift it */
    Real3 half_size;
    Convoy convoy; /* unless it is the camera */
    Real3 way;     /* that it faces, or steers */
} Trip;

/* Returns the mover of the animator that is running. */
static inline Mover *step_mover(const Step *step)
{
    return &animator_state(step->game, step->thread->origin)->mover;
}

/* Whether anything looks the way that the trip goes. */
static inline bool trip_has_heading(const Trip *trip)
{
    return trip->mover->camera != CAMERA_NONE || trip->mover->steering != STEERING_NONE;
}

/* Returns the middle of a box's base, which is what keeps to a track and what is chased. */
static inline Vec3 box_foot(Box box)
{
    return vec3(box_centre(box).x, box.min.y, box_centre(box).z);
}

/* Returns the step that a command's first three operands give, on the axes of the area. */
Vec3 operand_way(const Step *step);
/* Runs `travel`, which changes the particle, then puts the objects or the camera there and ends the turn.
 * `travel` returns the flag. */
TurnEnd make_trip(Step *step, bool (*travel)(const Step *step, Trip *trip));
/* Returns where the particle is when the box's foot is at a place, plus the OFFSET. */
Real3 trip_goal(const Trip *trip, Real3 foot);
/* Takes the particle as near to a goal as obstacles allow, and returns by how much they left it short. */
Vec3 trip_go_to(Trip *trip, Real3 goal, Passage passage);
/* For Surroundings, whose context is the Trip: objects, which it marks as collided, and the area's edges. */
bool trip_blocks(void *context, Real3 from, Axis axis, Real *to);
/* Sets the pitch and yaw to look that way, as far as it is any way at all. */
void rot_face(Vec3 *rot, Real3 way);
/* Has the camera, or objects that steer, look that way. */
void trip_face(Trip *trip, Real3 way, Angle roll);
/* Turns objects that steer to the trip's way. */
void trip_steer(const Trip *trip);
/* Finds where the object in that operand stands, or else the player, and where to look at it. */
bool find_quarry(const Step *step, int index, Vec3 *foot, Vec3 *face);
