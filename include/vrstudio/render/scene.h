/* scene.h: what there is to see in one picture. The caller clears and fills it as often as it likes. */
#pragma once

#include "vrstudio/render/viewpoint.h"
#include "vrstudio/world/object.h"

typedef struct {
    const Object *object; /* borrowed; its own pos and `invisible` are not looked at */
    Vec3 pos;             /* fine units */
    int32_t tag;          /* the caller's, handed back in a Hit */
    Box bounds;           /* fine units */
} SceneItem;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(SceneItem) items;
    bool horizon; /* without it the background is palette entry 0 */
    uint8_t sky, ground;
} Scene;

/* What shows at a pixel. */
typedef struct {
    int32_t tag;
    int face;      /* which of the object's shades */
    int32_t depth; /* fine units ahead of the eye, as viewpoint_unproject takes it */
} Hit;

/* Takes out every object and keeps the storage and the background. */
void scene_clear(Scene *scene);
/* Adds an object at a place in fine units. Add in record order: of faces in one plane a flat object's shows
 * before a solid's, and otherwise the later one. A sensor shows as a dot, and a group as nothing. */
void scene_add(Scene *scene, const Object *object, Vec3 pos, int32_t tag);
/* Releases the storage and leaves the scene empty. */
void scene_free(Scene *scene);

/* Finds what spans_draw would show at one pixel if there were no lines; false for the background or a pixel
 * outside the picture. It draws nothing and allocates nothing. */
bool scene_pick(const Scene *scene, const Viewpoint *view, int32_t x, int32_t y, Hit *hit);
