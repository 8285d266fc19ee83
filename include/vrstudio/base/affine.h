/* affine.h: a turn, a scaling and a shift taken as one, in fixed point. It never mirrors. */
#pragma once

#include "vrstudio/base/geometry.h"

enum { AFFINE_BITS = 24, AFFINE_ONE = 1 << AFFINE_BITS, FULL_SCALE = 100 /* percent */ };

/* Where +X, +Y and +Z come to point, and how long they become, in units of AFFINE_ONE. */
typedef struct {
    Vec3 to[AXIS_COUNT];
} Matrix;

/* A point p goes to forth * p + shift. */
typedef struct {
    Matrix forth, back;        /* each undoes the other */
    int64_t shift[AXIS_COUNT]; /* world units, times AFFINE_ONE */
} Affine;

extern const Affine affine_none;

/* Where a function has `parts`, its places are in that many parts to a world unit: 1, or FINE. */

/* Returns the turn about the origin that takes +Z to where a player with that pitch, yaw and roll looks. They
 * are in units of DEGREE, and quarter turns are exact. */
Affine affine_turn(Vec3 rot);
/* Returns the scaling about the origin by so many percent, which must be positive, along each axis. */
Affine affine_scaling(Vec3 percent);
/* Returns the same turn and scaling about another point. */
Affine affine_about(const Affine *affine, Vec3 pivot, int32_t parts);
/* Returns it followed by a step. */
Affine affine_shifted(const Affine *affine, Vec3 step, int32_t parts);
/* Returns one followed by another. */
Affine affine_then(const Affine *first, const Affine *second);
/* Returns what undoes it. */
Affine affine_inverse(const Affine *affine);

/* Whether all it does is to shift by whole units. */
bool affine_is_shift(const Affine *affine);
/* Whether it scales by more than about 127 times, up or down, and so is no longer right. */
bool affine_has_overflowed(const Affine *affine);

/* Returns where a point goes, to the nearest. */
Vec3 affine_apply(const Affine *affine, Vec3 point, int32_t parts);
/* Returns the point that goes there. */
Vec3 affine_unapply(const Affine *affine, Vec3 point, int32_t parts);
/* Returns the least box that holds where a box goes. */
Box affine_bounds(const Affine *affine, Box box, int32_t parts);
/* Returns what a step becomes. */
Vec3 matrix_apply(const Matrix *matrix, Vec3 step);
