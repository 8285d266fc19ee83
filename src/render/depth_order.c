#include "depth_order.h"

#include "clusters.h"
#include "quick_push.h"

#include <string.h>

enum {
    FEWEST_TO_RULE_OUT = 3,   /* items in a cluster */
    MOST_OCCLUDERS = 1 << 17, /* they only save time, and a fine mesh would make millions */
};

static int slice_of(const DepthOrder *order, int32_t depth)
{
    return max32(depth - order->nearest, 0) >> order->slice_bits;
}

/* Slices that were very thin for their distance would hide no more, and would scatter the work over the
 * picture. */
static void cut_slices(DepthOrder *order, int32_t nearest, int32_t farthest)
{
    enum { THINNEST = 64 }; /* the distance over a slice's thickness */
    order->nearest = nearest;
    order->slice_bits = 0;
    while (slice_of(order, farthest) >= SLICES || nearest >> order->slice_bits > THINNEST)
        order->slice_bits++;
}

static inline void list(DepthOrder *order, int index, int32_t near, bool is_item)
{
    int at = slice_of(order, near);
    int *first = is_item ? &order->slices[at].items : &order->slices[at].clusters;
    order->last_slice = max32(order->last_slice, at);
    order->sightings.items[order->sightings.count] = (Sighting){ index, *first, near };
    *first = order->sightings.count++;
}

void depth_order_scene(DepthOrder *order, const Scene *scene, const Projector *projector, Rect window)
{
    const Frustum *frustum = &order->frustum;
    order->frustum = frustum_of(projector, window);
    int32_t nearest = 4 * FARTHEST, farthest = -4 * FARTHEST;
    int in_view[CLUSTER_COUNT], count = 0;
    for (int i = 0; i < scene->clusters.count; i++) {
        const Cluster *cluster = &scene->clusters.items[i];
        if (!cluster->ranks.count || !frustum_meets(frustum, &cluster->bounds))
            continue;
        nearest = min32(nearest, frustum_near(frustum, &cluster->bounds));
        farthest = max32(farthest, frustum_near(frustum, &(Box){ cluster->bounds.max, cluster->bounds.min }));
        in_view[count++] = i;
    }
    cut_slices(order, projector->lens.parallel ? nearest : max32(nearest, 0), farthest);
    memset(order->slices, LIST_END, sizeof order->slices);
    order->occluders.count = order->sightings.count = order->last_slice = 0;
    ARRAY_RESERVE(&order->sightings, count + scene->items.count);
    while (count--) {
        const Cluster *cluster = &scene->clusters.items[in_view[count]];
        if (in_view[count] < FIRST_SQUARE || cluster->ranks.count < FEWEST_TO_RULE_OUT)
            depth_order_cluster(order, scene, in_view[count]);
        else
            list(order, in_view[count], frustum_near(frustum, &cluster->bounds), false);
    }
}

void depth_order_cluster(DepthOrder *order, const Scene *scene, int cluster)
{
    const Numbers *ranks = &scene->clusters.items[cluster].ranks;
    for (int i = ranks->count; i--;) {
        int index = scene->slots.items[ranks->items[i]] - 1;
        const SceneItem *item = &scene->items.items[index];
        if (!frustum_meets(&order->frustum, &item->bounds))
            continue;
        __builtin_prefetch(item->object);
        __builtin_prefetch(&item->object->skins.count);
        list(order, index,
             cluster == CLUSTER_OF_BENT ? -8 * FARTHEST : frustum_near(&order->frustum, &item->bounds), true);
    }
}

void depth_order_blind(DepthOrder *order, const Slab *slab, int32_t far)
{
    int slice = slice_of(order, far) + 1;
    if (slice > order->last_slice || order->occluders.count == MOST_OCCLUDERS)
        return;
    QUICK_PUSH(&order->occluders, (Occluder){ *slab, order->slices[slice].occluders });
    order->slices[slice].occluders = order->occluders.count - 1;
}

void depth_order_free(DepthOrder *order)
{
    ARRAY_FREE(&order->sightings);
    ARRAY_FREE(&order->occluders);
}
