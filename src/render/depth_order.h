/* depth_order.h: the order of drawing. The depths in view are cut into slices, and each slice lists the items
 * that begin in it and the faces that have ended before it. Within a slice the order does not matter. */
#pragma once

#include "region.h"
#include "vrstudio/render/scene.h"

enum { SLICES = 256, LIST_END = -1 };

/* An item whose bounds are in view. */
typedef struct {
    const SceneItem *item;
    int32_t near; /* fine units */
    int next;
    bool thin, awaits_stroke;
} Sighting;

/* The pixels of a face that has been drawn. */
typedef struct {
    Slab slab;
    int next;
} Occluder;

/* All zeros is an empty one. */
typedef struct {
    ARRAY(Sighting) sightings; /* in the scene's order */
    ARRAY(Occluder) occluders;
    int first_sighting[SLICES], first_blind[SLICES];
    int32_t nearest; /* where slice 0 starts */
    int slice_bits;  /* each is 2 to this power thick */
    int last_slice;  /* with any item */
} DepthOrder;

/* Starts again, with the items that are in view. */
void depth_order_scene(DepthOrder *order, const Scene *scene, const Projector *projector);
/* Notes a slab that will hide whatever begins beyond that depth. */
void depth_order_blind(DepthOrder *order, const Slab *slab, int32_t far);
void depth_order_free(DepthOrder *order);
