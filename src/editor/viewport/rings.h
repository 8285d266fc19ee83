/* rings.h: the three rings round the selection's pivot, by which it is turned. */
#pragma once

#include "viewport.h"

/* One object's rings are a gimbal, so that each changes just one of pitch, yaw and roll. Several objects have
 * rings that are square to the area. */
typedef struct {
    Vec3 pivot;               /* in the area */
    Affine turns[AXIS_COUNT]; /* of each ring, from where it goes round that axis at the origin */
} Rings;

typedef enum { GRIP_NONE, GRIP_RING, GRIP_PIVOT } GripKind;

/* What the pointer is on, and where. */
typedef struct {
    GripKind kind;
    Axis axis;
    int32_t x, y;
} Grip;

/* Returns those of the selection, which must have a shape. Several turn about `pivot`, or if that is NULL
 * about their middle. */
Rings rings_of(const Document *document, const Vec3 *pivot);
/* Turns the selection about one of its rings. */
void rings_turn(const Document *document, Edit *edit, const Rings *rings, Axis axis, int32_t degrees);
/* Returns the degrees that turns keep to: TURN_STEP, or 1 with STEP FINE. */
int32_t step_of_angle(const Viewport *viewport);

/* Returns the square of the pixels between a place on the screen and the pointer. */
int64_t off_pointer(const Ui *ui, ViewPixel at);
/* Returns the ring, or the pivot, that is under the pointer. */
Grip rings_grip(const Viewport *viewport, const Rings *rings);
/* Finds how far round a ring has been dragged since it was gripped; false if the pointer is off its plane. */
bool rings_dragged(const Viewport *viewport, const Rings *rings, Grip grip, int32_t *degrees);
/* Paints them, with that one lit. */
void rings_paint(const Viewport *viewport, const Rings *rings, Grip lit);
