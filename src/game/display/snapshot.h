/* snapshot.h: the latest picture of the world, which aiming and sensors go by. */
#pragma once

#include "vrstudio/game/compose.h"

/* Returns the pixels of the view window that a scene fills. */
Rect snapshot_window(const World *world);
/* Makes the player's stance and the objects as they are now the latest picture. */
void snapshot_take(Game *game);
/* Starts the sound that was waiting for a picture, if there is one. */
void snapshot_start_sound(Game *game);
/* Returns the time that animations go by: hundredths of a second since this game began. */
int32_t snapshot_time(const Game *game);
/* Gives a scene the font, the pictures and that time. */
void snapshot_equip(const Game *game, Scene *scene);
/* Gives a scene the background and the present atmosphere of an area. */
void snapshot_set_area(const Game *game, Scene *scene, int area_index);
/* Returns where something is at a moment on its way, in fine units. */
Vec3 place_between(Vec3 from, Vec3 to, int32_t moment);
/* Returns the view from the player's own eye at a moment, wherever the camera is. */
Viewpoint snapshot_eye(const Game *game, int32_t moment);
/* Returns the object at a pixel of the test screen in the latest picture, or NOBODY. */
int snapshot_pick(Game *game, ScreenPoint pixel);
/* Finds the pixel of the test screen at which the latest picture has a place; false if it is out of view. */
bool snapshot_locate(const Game *game, Vec3 place, ScreenPoint *pixel);
/* Returns where a sensor is in the latest picture. */
Vec3 sensor_place(const Game *game, int sensor);
/* Whether the eye is on a side that the sensor watches, as that is turned. */
bool sensor_faces(const Game *game, int sensor, Vec3 eye);

/* Adds an object to a scene, as it is now turned, so many fine units from its place. Its index is its tag. */
void snapshot_add_object(const Game *game, Scene *scene, int object, Vec3 fine_offset);
/* As that, with another turn, which may be NULL. */
void snapshot_add_turned(const Game *game, Scene *scene, int object, const Affine *turn, Vec3 fine_offset);
/* As that, at any rank. */
void snapshot_put(const Game *game, Scene *scene, int32_t rank, int object, const Affine *turn,
                  Vec3 fine_offset);
