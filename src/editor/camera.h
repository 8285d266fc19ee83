/* camera.h: the area in view, where the designer stands in it, and how that changes. */
#pragma once

#include "vrstudio/editor/editor.h"
#include "vrstudio/world/place.h"

enum { CAMERA_COUNT = 5 };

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

typedef struct {
    int32_t area; /* its id; it always exists */
    Vehicle vehicle;
    Pose pose;
    Pose body;                  /* where WALK, FLY1 and FLY2 were left */
    Pose cameras[CAMERA_COUNT]; /* and where each camera was */
    unsigned cameras_placed;    /* a bit for each that has been used */
    int32_t height;             /* of the walker, before the area's scale */
    bool fine;                  /* STEP FINE */
} Camera;

/* Returns the area in view, borrowed until the world next changes. */
const Area *editor_area(const Editor *editor);
/* Returns an entrance, with no id, at the present view: under a standing player's eye, if the floor allows.
 */
Entrance editor_here(const Editor *editor);
/* Goes to an area, which must exist, and stands at the entrance; if that is NULL, at the area's first. */
void editor_go(Editor *editor, int32_t area, const Entrance *entrance);
/* Goes to the world's start. */
void editor_go_to_start(Editor *editor);
/* Goes to the area of a record that is in one or is one. An object or entrance is selected and looked at. */
void editor_show(Editor *editor, Place place);
