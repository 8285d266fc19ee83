/* cuboid.h: a short way to the faces of the commonest shape. They are face_build's to the bit, but have no
 * facet. */
#pragma once

#include "face.h"

enum { NOT_PLAIN = -1 };

/* Works out those of an item's faces that show in a part of the picture, and returns how many there are; or
 * NOT_PLAIN, if face_build must do it. */
int cuboid_faces(Face faces[AXIS_COUNT], const Projector *projector, const SceneItem *item, Rect window);
