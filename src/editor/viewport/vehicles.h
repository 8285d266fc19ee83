/* vehicles.h: how WALK, FLY, the cameras and LOCK step and turn, and how large the steps are. */
#pragma once

#include "viewport.h"

/* Returns by how much an object is moved or sized with that button, by the preferences and STEP. */
int32_t step_of_objects(const Viewport *viewport, Button button);
/* As that, for a point of an object that has that size in the direction of the step. */
int32_t step_of_points(const Viewport *viewport, int32_t size, Button button);
/* Returns the spacing that drags keep to: GRID, or with STEP FINE the least that the edition allows. */
int32_t step_of_grid(const Viewport *viewport);
/* Changes the vehicle, and comes back to where that one was left. */
void camera_set_vehicle(Viewport *viewport, Vehicle vehicle);
/* Moves as far as the vehicle can: ACTION_FORWARD to ACTION_FALL. */
void camera_move(Viewport *viewport, Action action, int32_t length);
/* Moves along the line of sight, unless walking. */
void camera_approach(Viewport *viewport, int32_t length);
/* Turns to that pitch, yaw and roll, in any degrees. In LOCK it goes round the selection. */
void camera_turn(Viewport *viewport, Vec3 rot);
/* Swings from a pose round a point until it has that rotation. The point keeps its place in the picture. */
void camera_orbit(Viewport *viewport, Pose from, Vec3 centre, Vec3 rot);
/* Turns to face the selection, if there is one. */
void camera_face_selection(Viewport *viewport);
/* Does what one of the move and look arrows does, with the step of that button. */
void camera_act(Viewport *viewport, int action, Button button);
