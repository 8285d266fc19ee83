/* insert.h: the step that piece_insert and cutout_put share. */
#pragma once

#include "insertion.h"

/* Adds all of the piece but its conditions, and lists its outermost objects in *added, which may be NULL. */
bool put_piece(Insertion *insertion, Numbers *added, Error *err);
/* Has an instance of an area show that object of any area. */
void instance_point(Object *instance, int32_t area, int32_t source_area, int32_t source);
/* Offsets the pivot on each axis where it is not the object's middle. */
void pivot_offset(Object *object, Vec3 offset);
