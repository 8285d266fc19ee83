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
    scene->items.count = scene->slots.count = 0;
    ARRAY_EACH (Cluster, cluster, &scene->clusters)
        cluster->ranks.count = 0;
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

static inline void enclose(Box *all, const Box *box)
{
#pragma GCC unroll 3
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        all->min.axis[axis] = min32(all->min.axis[axis], box->min.axis[axis]);
        all->max.axis[axis] = max32(all->max.axis[axis], box->max.axis[axis]);
    }
}

/* Returns how many of a cluster's ranks are lower than that one. */
static int ranks_below(const Cluster *cluster, int32_t rank)
{
    int low = 0;
    for (int high = cluster->ranks.count; low < high;) {
        int middle = (low + high) / 2;
        if (cluster->ranks.items[middle] < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline void join_cluster(Cluster *cluster, const SceneItem *item)
{
    Numbers *ranks = &cluster->ranks;
    if (ranks->count)
        enclose(&cluster->bounds, &item->bounds);
    else
        cluster->bounds = item->bounds;
    if (!ranks->count || ranks->items[ranks->count - 1] < item->rank) {
        QUICK_PUSH(ranks, item->rank);
    } else {
        int place = ranks_below(cluster, item->rank);
        ARRAY_INSERT(ranks, place, item->rank);
    }
}

static void leave_cluster(Cluster *cluster, int32_t rank)
{
    ARRAY_REMOVE(&cluster->ranks, ranks_below(cluster, rank));
}

/* Returns the cluster of an item that is about to change. */
static Cluster *slacken(Scene *scene, const SceneItem *item)
{
    Cluster *cluster = &scene->clusters.items[cluster_for(item)];
    cluster->slack = true;
    return cluster;
}

static inline void measure(Scene *scene, SceneItem *item, const Affine *turn)
{
    const Object *object = item->object;
    Box own = { .max = object->size };
    if (object->type != OBJECT_CUBOID)
        own = shape_of(object->type)->bounds(object);
    item->bounds = box_offset((Box){ vec3_scale(own.min, FINE), vec3_scale(own.max, FINE) }, item->pos);
    if (turn) {
        item->turn = item->rank + 1;
        if (scene->turns.count < item->turn)
            ARRAY_RESIZE(&scene->turns, item->turn);
        scene->turns.items[item->rank] = *turn;
        turn_bounds(&item->bounds, turn);
    }
    if (object->type == OBJECT_SPRITE)
        item->bounds = sprite_reach(scene, item);
}

void scene_put(Scene *scene, int32_t rank, const Object *object, Vec3 pos, const Affine *turn, int32_t tag)
{
    if (shape_of(object->type)->holder)
        return;
    if (!scene->clusters.count)
        ARRAY_RESIZE(&scene->clusters, CLUSTER_COUNT);
    while (scene->slots.count <= rank)
        QUICK_PUSH(&scene->slots, 0);
    int32_t *slot = &scene->slots.items[rank];
    Cluster *before = *slot ? slacken(scene, member_item(scene, rank)) : NULL;
    if (!before) {
        QUICK_PUSH(&scene->items, (SceneItem){ 0 });
        *slot = scene->items.count;
    }
    SceneItem *item = &scene->items.items[*slot - 1];
    *item = (SceneItem){ object, within_reach(pos), tag, .rank = rank };
    measure(scene, item, turn);
    Cluster *after = &scene->clusters.items[cluster_for(item)];
    if (after == before)
        return;
    if (before)
        leave_cluster(before, rank);
    join_cluster(after, item);
}

/* The last item fills the hole. */
void scene_take(Scene *scene, int32_t rank)
{
    SceneItem *item = scene_item(scene, rank);
    if (!item)
        return;
    leave_cluster(slacken(scene, item), rank);
    *item = scene->items.items[--scene->items.count];
    scene->slots.items[item->rank] = scene->slots.items[rank];
    scene->slots.items[rank] = 0;
}

void scene_settle(Scene *scene)
{
    ARRAY_EACH (Cluster, cluster, &scene->clusters) {
        if (!cluster->slack || !cluster->ranks.count)
            continue;
        Box bounds = member_item(scene, cluster->ranks.items[0])->bounds;
        ARRAY_EACH (const int32_t, rank, &cluster->ranks)
            enclose(&bounds, &member_item(scene, *rank)->bounds);
        cluster->bounds = bounds;
        cluster->slack = false;
    }
}

void scene_add(Scene *scene, const Object *object, Vec3 pos, int32_t tag)
{
    scene_add_turned(scene, object, pos, NULL, tag);
}

void scene_add_turned(Scene *scene, const Object *object, Vec3 pos, const Affine *turn, int32_t tag)
{
    scene_put(scene, scene->slots.count, object, pos, turn, tag);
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
    ARRAY_FREE(&scene->slots);
    ARRAY_FREE(&scene->turns);
    ARRAY_EACH (Cluster, cluster, &scene->clusters)
        ARRAY_FREE(&cluster->ranks);
    ARRAY_FREE(&scene->clusters);
}
