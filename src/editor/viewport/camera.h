/* camera.h: the area in view, where the designer stands in it, and how that changes. */
#pragma once

#include "vrstudio/world/record_ref.h"

typedef struct Viewport Viewport;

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
    int32_t zoomed; /* the `across` that the designer last chose, which it opens with again; or 0 */
} OrthoView;

typedef struct {
    int32_t stood_in; /* the area that the poses are in */
    Vehicle vehicle;
    Pose pose;
    Pose body;                  /* where WALK, FLY1 and FLY2 were left */
    Pose cameras[CAMERA_COUNT]; /* and where each camera was */
    unsigned used;              /* a bit for each vehicle that has been left somewhere */
    int32_t height;             /* of the walker, before the area's scale */
    OrthoView ortho;
    bool fine; /* STEP FINE */
} Camera;

extern const char *const vehicle_names[VEHICLE_COUNT];

/* Returns an entrance, with no id, at the present view: under a standing player's eye, if the
 * floor allows. */
Entrance camera_as_entrance(const Viewport *viewport);
/* Goes to an area, which must exist, and stands at the entrance; if that is NULL, at the area's first. */
void camera_go(Viewport *viewport, int32_t area, const Entrance *entrance);
/* Goes to the world's start. */
void camera_go_to_start(Viewport *viewport);
/* Stands at an entrance of the area in view, if undo or a deletion has made that another. */
void camera_follow_document(Viewport *viewport);
/* Flies to where the selection fills much of the view, if it has a shape. */
void camera_visit_selection(Viewport *viewport);
/* Goes to the area of a record that is in one or is one. An object or entrance is selected and looked at. */
void camera_show(Viewport *viewport, RecordRef ref);
/* Returns the pose that the picture is drawn from. */
Pose camera_sight(const Camera *camera);
/* Returns the direction nearest to the view's own right (PLUS_X), up (PLUS_Y), ahead (PLUS_Z) and so on. */
Direction camera_direction(const Camera *camera, Direction seen);
/* Jumps to a pose, or to the nearest that is within the area. */
void camera_fly_to(Viewport *viewport, Pose pose);
/* Locks on to the selection from one side. */
void camera_lock(Viewport *viewport, Direction side);
