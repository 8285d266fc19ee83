#include "depth_order.h"

#include "facet.h"
#include "frustum.h"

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
    order->last_slice = slice_of(order, farthest);
}

static void sight_items(DepthOrder *order, const Scene *scene, const Projector *projector)
{
    Frustum frustum = frustum_of(projector, projector_picture(projector));
    int32_t least = projector->lens.parallel ? INT32_MIN : 0;
    int32_t nearest = 4 * FARTHEST;
    int32_t farthest = -4 * FARTHEST;
    int count = 0;
    ARRAY_RESERVE(&order->sightings, scene->items.count);
    ARRAY_EACH (const SceneItem, item, &scene->items) {
        if (!frustum_meets(&frustum, &item->bounds))
            continue;
        int32_t near = max32(frustum_near(&frustum, &item->bounds), least);
        nearest = min32(nearest, near);
        farthest = max32(farthest, near);
        order->sightings.items[count++] = (Sighting){ .item = item, .near = near };
    }
    order->sightings.count = count;
    cut_slices(order, nearest, farthest);
}

/* A bent polygon takes a plane that may come far nearer than its corners do, so it goes first. */
void depth_order_scene(DepthOrder *order, const Scene *scene, const Projector *projector)
{
    sight_items(order, scene, projector);
    order->occluders.count = 0;
    for (int slice = 0; slice < SLICES; slice++)
        order->first_sighting[slice] = order->first_blind[slice] = LIST_END;
    for (int i = order->sightings.count; i--;) {
        Sighting *sighting = &order->sightings.items[i];
        const Object *object = sighting->item->object;
        int slice =
            shape_of(object->type)->free_form && shape_is_bent(object) ? 0 : slice_of(order, sighting->near);
        sighting->thin = shape_is_thin(object);
        sighting->next = order->first_sighting[slice];
        order->first_sighting[slice] = i;
    }
}

/* The margin is for ties, which rank must settle, and for the bias of lines. */
void depth_order_blind(DepthOrder *order, const Slab *slab, int32_t far)
{
    int slice = slice_of(order, far + FINE + (abs(far) >> 12)) + 1;
    if (slice > order->last_slice)
        return;
    ARRAY_PUSH(&order->occluders, (Occluder){ *slab, order->first_blind[slice] });
    order->first_blind[slice] = order->occluders.count - 1;
}

void depth_order_free(DepthOrder *order)
{
    ARRAY_FREE(&order->sightings);
    ARRAY_FREE(&order->occluders);
}
