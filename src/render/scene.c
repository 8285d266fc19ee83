#include "vrstudio/render/scene.h"

#include "clusters.h"
#include "facet.h"
#include "projection.h"
#include "quick_push.h"
#include "sprite.h"

void scene_set_area(Scene *scene, const Area *area)
{
    scene->area = area;
    scene->horizon = area && area->horizon;
    if (!area)
        return;
    scene->sky = area->sky;
    scene->ground = area->ground;
    scene->light = area->light;
}

void scene_clear(Scene *scene)
{
    scene->items.count = scene->turns.count = 0;
    ARRAY_EACH (Cluster, cluster, &scene->clusters)
        cluster->items.count = 0;
}

/* As affine_bounds, from the middle and with a margin: the eye is taken into the item's frame to the nearest
 * fine unit, so it may seem that much out of place. A dot stays a dot. */
static inline void turn_bounds(Box *bounds, const Affine *turn)
{
    bool has_size = !vec3_equal(bounds->min, bounds->max);
    Vector ends = widened(vec3_add(bounds->min, bounds->max));
    Vector size = widened(vec3_add(box_size(*bounds), vec3_scale(vec3(2, 2, 2), has_size)));
#pragma GCC unroll 3
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Vector row = matrix_row(&turn->forth, axis);
        int64_t middle = 2 * FINE * turn->shift[axis] + dot(row, ends);
        int64_t reach = dot(vector(llabs(row.x), llabs(row.y), llabs(row.z)), size);
        bounds->min.axis[axis] =
            (int32_t)min64(max64((middle - reach) >> (AFFINE_BITS + 1), -FARTHEST), FARTHEST);
        bounds->max.axis[axis] =
            (int32_t)min64(max64(((middle + reach) >> (AFFINE_BITS + 1)) + has_size, -FARTHEST), FARTHEST);
    }
}

static inline int cluster_for(const SceneItem *item)
{
    enum { WIDEST = 2 << CLUSTER_BITS };
    Vec3 size = box_size(item->bounds), corner = item->bounds.min;
    if (!(size.x | size.y | size.z))
        return CLUSTER_OF_DOTS;
    if (shape_of(item->object->type)->free_form && shape_may_be_bent(item->object))
        return CLUSTER_OF_BENT;
    if ((size.x | size.z) >= WIDEST)
        return CLUSTER_OF_WIDE;
    return FIRST_SQUARE + (corner.z >> CLUSTER_BITS & (CLUSTERS_ACROSS - 1)) * CLUSTERS_ACROSS +
           (corner.x >> CLUSTER_BITS & (CLUSTERS_ACROSS - 1));
}

/* Puts the last item in its cluster. */
static void join_cluster(Scene *scene, const SceneItem *item)
{
    Cluster *cluster = &scene->clusters.items[cluster_for(item)];
    const Box *all = cluster->items.count ? &cluster->bounds : &item->bounds;
#pragma GCC unroll 3
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        cluster->bounds.min.axis[axis] = min32(all->min.axis[axis], item->bounds.min.axis[axis]);
        cluster->bounds.max.axis[axis] = max32(all->max.axis[axis], item->bounds.max.axis[axis]);
    }
    QUICK_PUSH(&cluster->items, scene->items.count - 1);
}

void scene_add(Scene *scene, const Object *object, Vec3 pos, int32_t tag)
{
    scene_add_turned(scene, object, pos, NULL, tag);
}

void scene_add_turned(Scene *scene, const Object *object, Vec3 pos, const Affine *turn, int32_t tag)
{
    if (shape_of(object->type)->holder)
        return;
    if (!scene->clusters.count)
        ARRAY_RESIZE(&scene->clusters, CLUSTER_COUNT);
    QUICK_PUSH(&scene->items, (SceneItem){ object, within_reach(pos), tag, .turn = 0 });
    SceneItem *item = &scene->items.items[scene->items.count - 1];
    Box own = { .max = object->size };
    if (object->type != OBJECT_CUBOID)
        own = shape_of(object->type)->bounds(object);
    item->bounds = box_offset((Box){ vec3_scale(own.min, FINE), vec3_scale(own.max, FINE) }, item->pos);
    if (turn) {
        QUICK_PUSH(&scene->turns, *turn);
        item->turn = scene->turns.count;
        turn_bounds(&item->bounds, turn);
    }
    if (object->type == OBJECT_SPRITE)
        item->bounds = sprite_reach(scene, item);
    join_cluster(scene, item);
}

void scene_add_occupant(Scene *scene, const Occupant *occupant, int32_t tag)
{
    scene_add_turned(scene, occupant->object, fine_from_units(occupant->pos), occupant->turn, tag);
}

Vec3 scene_corner(const Scene *scene, const SceneItem *item, Vec3 corner)
{
    Vec3 place = vec3_add(item->pos, vec3_scale(corner, FINE));
    return item->turn ? within_reach(affine_apply(&scene->turns.items[item->turn - 1], place, FINE)) : place;
}

void scene_free(Scene *scene)
{
    ARRAY_FREE(&scene->items);
    ARRAY_FREE(&scene->turns);
    ARRAY_EACH (Cluster, cluster, &scene->clusters)
        ARRAY_FREE(&cluster->items);
    ARRAY_FREE(&scene->clusters);
}
