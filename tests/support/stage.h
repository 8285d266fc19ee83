/* stage.h: objects, a scene of them and its picture, for testing and timing the renderer. */
#pragma once

#include "support/testing.h"
#include "vrstudio/render/paint.h"

/* Each object's tag is its index. */
typedef struct {
    ARRAY(Object) objects;
    Scene scene;
    Spans *spans;
    Colors colors;
    Viewpoint view;
    Bytes pixels; /* palette entries */
} Stage;

/* Returns an empty stage with the standard colours, for the caller to pass to stage_free. */
Stage *stage_new(void);
void stage_free(Stage *stage);

/* Adds an object whose shades run up from the one given, and returns it, borrowed until the next is added. */
Object *stage_add(Stage *stage, ObjectType type, Vec3 pos, Vec3 size, int shade);
/* Adds an object of that type with random shades and a random form within its box. Its points, if it has any,
 * are in one plane, and the first three are not in line. */
Object *stage_add_random(Stage *stage, Random *random, ObjectType type, Box box);

/* Fills the scene with the objects. */
void stage_fill_scene(Stage *stage);
/* Fills the scene, draws it and paints the pixels. */
void stage_draw(Stage *stage, Viewpoint view);
/* Returns the palette entry painted at a pixel. */
int stage_pixel(const Stage *stage, int x, int y);
/* Returns how many pixels have that palette entry. */
int stage_count(const Stage *stage, int entry);
