/* scene.h: what there is to see in one picture. The caller may clear and fill it for each, or keep it and
 * change only the items that differ. */
#pragma once

#include "vrstudio/base/font.h"
#include "vrstudio/render/viewpoint.h"
#include "vrstudio/world/contents.h"

typedef struct {
    const Object *object; /* borrowed; its own pos and `invisible` are not looked at */
    Vec3 pos;             /* fine units */
    int32_t tag;          /* the caller's, handed back in a Hit */
    int32_t rank;         /* its place in record order */
    Box bounds;           /* fine units, after its turn */
    int32_t turn;         /* 0, or 1 + the index of the scene's turn that its corners go through */
    Costume costume;      /* none, until the caller gives it one */
} SceneItem;

/* Items that stand near one another, so that they can be ruled out together. */
typedef struct {
    Box bounds;
    Numbers ranks; /* rising */
    bool slack;    /* its bounds are yet to be worked out again */
} Cluster;

enum { FULLY_SOLID = 16 };

typedef struct Scene Scene;

/* All zeros is an empty one. */
struct Scene {
    ARRAY(SceneItem) items; /* by rank, until one is taken out or put in between */
    Numbers slots;          /* by rank: 0, or 1 + the index of its item */
    ARRAY(Affine) turns;
    ARRAY(Cluster) clusters; /* each item is in one */
    bool horizon;            /* without it the background is palette entry 0 */
    uint8_t sky, ground;
    const Font *font; /* of the words on signs; without one they are blank */

    /* Without them every face has its shade. They must last until the picture has been painted, and may be
     * changed without notice between one drawing and the next. */
    const Bitmaps *pictures;
    int32_t time; /* in hundredths of a second; an item shows bitmap_frame_at(time - costume.since) */

    /* Whose sky picture, fog and far limit apply, except through a parallel lens. It may be NULL, and must
     * last until the picture has been painted. */
    const Area *area;
    int32_t light; /* percent, if there is an area */

    const Scene *figure; /* more items, which are painted in a stipple and never hit; may be NULL */
    int solidity;        /* of that stipple, from 0 to FULLY_SOLID */
};

/* What shows at a pixel. */
typedef struct {
    int32_t tag;
    int face;      /* which of the object's shades */
    int facet;     /* for shape_facet */
    int32_t depth; /* fine units ahead of the eye, as viewpoint_unproject takes it */
} Hit;

/* Gives the scene an area's background and atmosphere; with NULL, none. */
void scene_set_area(Scene *scene, const Area *area);
/* Takes out every object and keeps the storage and the background. */
void scene_clear(Scene *scene);
/* Adds an object that is referred to in fine units. Add in record order: of faces in one plane a flat
 * object's shows before a solid's, and otherwise the later one. A sensor shows as a dot, and a group or an
 * instance as nothing. */
void scene_add(Scene *scene, const Object *object, Vec3 pos, int32_t tag);
/* As scene_add, and its corners then go through a turn, which is copied. NULL is none. */
void scene_add_turned(Scene *scene, const Object *object, Vec3 pos, const Affine *turn, int32_t tag);
/* Adds an object as it stands in an area. */
void scene_add_occupant(Scene *scene, const Occupant *occupant, int32_t tag);

/* As scene_add_turned, at any rank, in place of whatever has it. Ranks may have gaps. */
void scene_put(Scene *scene, int32_t rank, const Object *object, Vec3 pos, const Affine *turn, int32_t tag);
/* Takes out the item of that rank, if there is one. */
void scene_take(Scene *scene, int32_t rank);
/* Call it between scene_put or scene_take and drawing. The scene then draws just as one filled afresh. */
void scene_settle(Scene *scene);

/* Returns the item of that rank, or NULL. */
static inline SceneItem *scene_item(const Scene *scene, int32_t rank)
{
    return rank < scene->slots.count && scene->slots.items[rank]
               ? &scene->items.items[scene->slots.items[rank] - 1]
               : NULL;
}

/* Returns where a corner of an item's shape is, in fine units. */
Vec3 scene_corner(const Scene *scene, const SceneItem *item, Vec3 corner);
/* Releases the storage and leaves the scene empty. */
void scene_free(Scene *scene);

/* Finds what spans_draw would show at one pixel if there were no lines; false for the background or a pixel
 * outside the picture. It draws nothing and allocates nothing. */
bool scene_pick(const Scene *scene, const Viewpoint *view, int32_t x, int32_t y, Hit *hit);
