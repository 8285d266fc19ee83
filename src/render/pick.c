/* Picking builds the same faces as drawing does, within a window of one pixel. */
#include "clusters.h"
#include "facet.h"
#include "frustum.h"
#include "stroke.h"
#include "texels.h"

typedef struct {
    const Scene *scene;
    Projector projector;
    Rect pixel;
    Surface nearest;
} Pick;

static bool is_clear(const Pick *pick, const Projector *own, const SceneItem *item, const Face *face)
{
    Material material;
    return item_is_dressed(item) &&
           material_build(&material, &pick->projector, own, pick->scene, item, face) && material.bitmap &&
           !mask_has(&(Mask){ &material, FULLY_SOLID }, pick->pixel.left, pick->pixel.top);
}

static void try_faces(Pick *pick, const SceneItem *item)
{
    Projector room;
    const Projector *projector = item_projector(&pick->projector, pick->scene, item, &room);
    for (int side = 0; side < shape_facet_count(item->object); side++) {
        Face face;
        Run runs[MOST_PIECES];
        if (!face_build(&face, projector, item, side, pick->pixel) ||
            !face_runs(&face, pick->pixel.top, runs))
            continue;
        Plane lead = surface_lead(&face.surface, &pick->nearest);
        if (plane_at(&lead, pick->pixel.left, pick->pixel.top) > 0 && !is_clear(pick, projector, item, &face))
            pick->nearest = face.surface;
    }
}

/* Its bounds and its corner are rounded apart, so it is looked for with a margin. */
static void try_dot(Pick *pick, const Frustum *frustum, const SceneItem *item)
{
    Box near = box_widened(item->bounds, 2);
    Stroke stroke;
    Surface surface;
    if (!frustum_meets(frustum, &near) || !item_is_dot(item) ||
        !stroke_of_item(&stroke, &surface, &pick->projector, pick->scene, item))
        return;
    StrokePixel dot = stroke_pixel(&stroke, 0);
    if (rect_contains(pick->pixel, dot.x, dot.y) && stroke_shows(&stroke, dot, &pick->nearest))
        pick->nearest = surface;
}

bool scene_pick(const Scene *scene, const Viewpoint *view, int32_t x, int32_t y, Hit *hit)
{
    Pick pick = { scene, projector_from(view), .pixel = { x, y, 1, 1 } };
    pick.nearest = surface_backdrop(scene, &pick.projector, BACKDROP_SKY);
    if (!rect_contains(projector_picture(&pick.projector), x, y))
        return false;
    Frustum frustum = frustum_of(&pick.projector, pick.pixel);
    ARRAY_EACH (const Cluster, cluster, &scene->clusters)
        if (cluster->ranks.count && frustum_meets(&frustum, &cluster->bounds))
            ARRAY_EACH (const int32_t, rank, &cluster->ranks)
                if (frustum_meets(&frustum, &member_item(scene, *rank)->bounds))
                    try_faces(&pick, member_item(scene, *rank));
    if (scene->clusters.items)
        ARRAY_EACH (const int32_t, rank, &scene->clusters.items[CLUSTER_OF_DOTS].ranks)
            try_dot(&pick, &frustum, member_item(scene, *rank));
    if (surface_is_backdrop(&pick.nearest))
        return false;
    *hit = surface_hit(&pick.nearest, &pick.projector, x, y);
    return true;
}
