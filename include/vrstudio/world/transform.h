/* transform.h: moving, sizing, turning and mirroring objects. Several are changed as one by giving each the
 * same frame, the box around them all. A group has no shape, and is left as it is. */
#pragma once

#include "vrstudio/world/colors.h"

/* Where +X, +Y and +Z come to point. */
typedef struct {
    Direction to[AXIS_COUNT];
} Orientation;

/* A pyramid's points, for object_move_point. */
enum { TIP_WHOLE, TIP_LEAST_CORNER, TIP_GREATEST_CORNER, TIP_POINTS };

/* Returns the quarter turn that takes one direction to another, which must be at right angles to it. */
Orientation orientation_turn(Direction from, Direction to);
/* Returns the mirroring that reverses an axis. */
Orientation orientation_flip(Axis axis);
/* Returns where a direction comes to point. */
Direction orientation_apply(Orientation orientation, Direction direction);
/* Whether it turns a right hand into a left. */
bool orientation_mirrors(Orientation orientation);
/* Returns where a point comes to be. Both are from the least corner of a box, which has that size before. */
Vec3 orientation_point(Orientation orientation, Vec3 point, Vec3 size);
/* Returns a frame after the turn: at the same level, about the same middle, and a whole number of grid steps
 * from where it was. Four equal turns bring it back. */
Box orientation_frame(Orientation orientation, Box frame, int32_t grid);

/* Takes the object along as the frame `from` is moved and stretched to `to`. Its points and tip keep their
 * proportions, and a frame with no thickness on an axis gives that axis to a solid whole. */
void object_stretch(Object *object, Box from, Box to);
/* Whether a change of size on that axis would change its shape and leave it the sort of thing it is. */
bool object_can_stretch(const Object *object, Axis axis);
/* Turns or mirrors the object with the frame `from`, which becomes the orientation_frame `to`. Shades, skins
 * and a sensor's directions follow their sides. A sloping rectangle becomes a quadrilateral. */
void object_reorient(Object *object, Orientation orientation, Box from, Box to);
/* As object_reorient, but it leaves the skins alone, and so suits a copy that only borrows them. */
void shape_reorient(Object *object, Orientation orientation, Box from, Box to);

/* Returns how many points object_move_point can move. */
int object_movable_points(const Object *object);
/* Returns where one of them is in the area. */
Vec3 object_point(const Object *object, int point);
/* Moves one. A polygon's box is fitted to its points; a pyramid's tip stays within its side of the box. */
void object_move_point(Object *object, int point, Vec3 step);

/* Returns the side of the box towards which a face of a cuboid or pyramid looks. */
Direction object_face_side(const Object *object, int face);
/* Paints every face from the ramp of the standard palette that holds the shade, as if lit from above. */
void object_shade(Object *object, const Colors *colors, uint8_t shade);
