/* scenes.h: what the renderer's benchmark draws. */
#pragma once

#include "support/built_scene.h"

enum { BENCH_VIEWS = 16 };

typedef struct {
    const char *name;
    int count; /* of objects, besides the floor */
    enum { CUBOIDS, FROM_ABOVE, ALL_SHAPES, TURNED, PICTURED } kind;
} Recipe;

/* Returns a stage with the recipe's objects, for the caller to pass to built_scene_free. */
BuiltScene *recipe_stage(const Recipe *recipe);
/* Returns one of the recipe's BENCH_VIEWS views. */
Viewpoint recipe_view(const Recipe *recipe, int index, int width, int height);
