/* point_wear.h: going back from what a face shows to the values of a skin that would show it. */
#pragma once

#include "vrstudio/world/face_map.h"

/* In a Skin's units. */
typedef struct {
    int32_t u, v, light;
} PointWear;

/* Returns the map of a whole face, which must not be of a round shape. */
FaceMap face_map_of(const Object *object, int face, const Bitmaps *bitmaps);
/* Returns what it has at a point. */
PointWear face_map_wear(const FaceMap *map, Vec3 point);
/* Returns skins, for skins_free, with which a part cut from an object looks as it did within the whole. */
Skins skins_of_part(const Object *whole, const Object *part, const Bitmaps *bitmaps);
