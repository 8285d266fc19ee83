/* built_scene.h: objects, a scene of them and its picture, for testing and timing the renderer. */
#pragma once

#include "support/random.h"
#include "vrstudio/render/paint.h"

/* Each object's tag is its index. */
typedef struct {
    ARRAY(Object) objects;
    ARRAY(Affine) turns; /* none, or one for each object */
    Bitmaps pictures;
    Scene scene;
    Spans *spans;
    Colors colors;
    Viewpoint view;
    Bytes pixels; /* palette entries */
} BuiltScene;

/* Returns an empty stage with the standard colours, for the caller to pass to built_scene_free. */
BuiltScene *built_scene_new(void);
void built_scene_free(BuiltScene *built);

/* Adds an object whose shades run up from the one given, and returns it, borrowed until the next is added. */
Object *built_scene_add(BuiltScene *built, ObjectType type, Vec3 pos, Vec3 size, int shade);
/* Adds an object of that type with random shades and a random form within its box. Its points, if it has any,
 * are in one plane, and the first three are not in line. */
Object *built_scene_add_random(BuiltScene *built, Random *random, ObjectType type, Box box);

/* Adds a still picture that is all clear, whose id is 1 + its index, and returns it, borrowed until the next.
 */
Bitmap *built_scene_add_picture(BuiltScene *built, int32_t width, int32_t height);

/* Puts one of the objects in the scene. Its index is its rank and its tag. */
void built_scene_put(BuiltScene *built, int index);
/* Fills the scene with the objects. */
void built_scene_fill(BuiltScene *built);
/* Fills the scene, draws it and paints the pixels. */
void built_scene_draw(BuiltScene *built, Viewpoint view);
/* Fills the scene with the occupants instead. Each item's tag is its index. */
void built_scene_show(BuiltScene *built, const Contents *contents);
/* Draws the scene as it is and paints the pixels. */
void built_scene_paint(BuiltScene *built, Viewpoint view);
/* Returns the palette entry painted at a pixel. */
int built_scene_pixel(const BuiltScene *built, int x, int y);
/* Returns how many pixels have that palette entry. */
int built_scene_count(const BuiltScene *built, int entry);
