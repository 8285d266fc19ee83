/* camera.h: the area in view, where the designer stands in it, and how that changes. */
#pragma once

#include "vrstudio/base/event.h"
#include "vrstudio/editor/editor.h"
#include "vrstudio/world/place.h"

enum { CAMERA_COUNT = 5, TURN_STEP = 5 };

/* The first three are a game's modes. Cameras pass through things, and LOCK keeps facing the selection. */
typedef enum {
    VEHICLE_WALK,
    VEHICLE_FLY1,
    VEHICLE_FLY2,
    VEHICLE_CAM1,
    VEHICLE_LOCK = VEHICLE_CAM1 + CAMERA_COUNT,
    VEHICLE_COUNT
} Vehicle;

typedef struct {
    Vec3 eye;
    Vec3 rot; /* pitch, yaw and roll, in degrees from 0 to 359 */
} Pose;

/* A plan or side view, without perspective. While there is one, moves and turns go to it, and the designer
 * stays put. */
typedef struct {
    Pose pose;      /* its eye is the middle of the picture */
    int32_t across; /* world units; 0 if there is none */
} Chart;

typedef struct {
    int32_t area;     /* its id; it always exists */
    int32_t stood_in; /* the area that the poses are in */
    Vehicle vehicle;
    Pose pose;
    Pose body;                  /* where WALK, FLY1 and FLY2 were left */
    Pose cameras[CAMERA_COUNT]; /* and where each camera was */
    unsigned used;              /* a bit for each vehicle that has been left somewhere */
    int32_t height;             /* of the walker, before the area's scale */
    Chart chart;
    bool fine; /* STEP FINE */
} Camera;

extern const char *const vehicle_names[VEHICLE_COUNT];

/* Returns the area in view, borrowed until the world next changes. */
const Area *editor_area(const Editor *editor);
/* Returns an entrance, with no id, at the present view: under a standing player's eye, if the
 * floor allows. */
Entrance editor_here(const Editor *editor);
/* Goes to an area, which must exist, and stands at the entrance; if that is NULL, at the area's first. */
void editor_go(Editor *editor, int32_t area, const Entrance *entrance);
/* Goes to the world's start. */
void editor_go_to_start(Editor *editor);
/* Stands at an entrance of the area in view, if undo or a deletion has made that another. */
void camera_follow_document(Editor *editor);
/* Goes to the area of a record that is in one or is one. An object or entrance is selected and looked at. */
void editor_show(Editor *editor, Place place);

/* Returns by how much an object is moved or sized with that button, by the preferences and STEP. */
int32_t editor_object_step(const Editor *editor, Button button);
/* As that, for a point of an object that has that size in the direction of the step. */
int32_t editor_point_step(const Editor *editor, int32_t size, Button button);
/* Returns the spacing that drags keep to: GRID, or with STEP FINE the least that the edition allows. */
int32_t editor_grid(const Editor *editor);
/* Returns the player's box, as tall as the eye, at an entrance of the area in view. */
Box entrance_figure(const Editor *editor, const Entrance *entrance);

/* Returns the pose that the picture is drawn from. */
Pose camera_sight(const Camera *camera);
/* Returns the direction nearest to the view's own right (PLUS_X), up (PLUS_Y), ahead (PLUS_Z) and so on. */
Direction camera_direction(const Camera *camera, Direction seen);
/* Jumps to a pose, or to the nearest that is within the area. */
void camera_fly_to(Editor *editor, Pose pose);
/* Changes the vehicle, and comes back to where that one was left. */
void camera_set_vehicle(Editor *editor, Vehicle vehicle);
/* Moves as far as the vehicle can: ACTION_FORWARD to ACTION_FALL. */
void camera_move(Editor *editor, Action action, int32_t length);
/* Moves along the line of sight, unless walking. */
void camera_approach(Editor *editor, int32_t length);
/* Turns to that pitch, yaw and roll, in any degrees. In LOCK it goes round the selection. */
void camera_turn(Editor *editor, Vec3 rot);
/* Swings from a pose round a point until it has that rotation. The point keeps its place in the picture. */
void camera_orbit(Editor *editor, Pose from, Vec3 centre, Vec3 rot);
/* Turns to face the selection, if there is one. */
void camera_face_selection(Editor *editor);
/* Locks on to the selection from one side. */
void camera_lock(Editor *editor, Direction side);
/* Does what one of the move and look arrows does, with the step of that button. */
void camera_act(Editor *editor, int action, Button button);
