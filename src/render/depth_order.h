/* depth_order.h: the order of drawing. The depths in view are cut into slices, and each slice lists the
 * clusters and the items that begin in it and the faces that have ended before it. Within a slice the order
 * does not matter. */
#pragma once

#include "frustum.h"
#include "region.h"
#include "vrstudio/render/scene.h"

enum { SLICES = 256, LIST_END = -1 };

/* A cluster or an item whose bounds are in view. */
typedef struct {
    int index, next;
    int32_t near; /* no part of it has less depth, in fine units */
} Sighting;

/* The pixels of a face that has been drawn. */
typedef struct {
    Slab slab;
    int next;
} Occluder;

/* The start of each of its lists. */
typedef struct {
    int occluders, clusters, items;
} Slice;

/* All zeros is an empty one. */
typedef struct {
    Frustum frustum;
    ARRAY(Sighting) sightings;
    ARRAY(Occluder) occluders;
    Slice slices[SLICES];
    int32_t nearest; /* where slice 0 starts */
    int slice_bits;  /* each is 2 to this power thick */
    int last_slice;  /* with anything in it so far */
} DepthOrder;

/* Starts again, with the clusters that are in view through a window of the picture. */
void depth_order_scene(DepthOrder *order, const Scene *scene, const Projector *projector, Rect window);
/* Adds those items of a cluster that are in view, to its own slice or later ones. */
void depth_order_cluster(DepthOrder *order, const Scene *scene, int cluster);
/* Notes a slab that will hide whatever begins beyond that depth. */
void depth_order_blind(DepthOrder *order, const Slab *slab, int32_t far);
void depth_order_free(DepthOrder *order);
