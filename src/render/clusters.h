/* clusters.h: which of a scene's clusters an item is in. */
#pragma once

#include "vrstudio/render/scene.h"

enum {
    CLUSTER_BITS = 13, /* a square of the ground is 2 to this power fine units across */
    CLUSTERS_ACROSS = 16,

    CLUSTER_OF_DOTS = 0, /* which cost less to draw than to rule out */
    CLUSTER_OF_BENT,     /* polygons, whose planes may come far nearer than their corners do */
    CLUSTER_OF_WIDE,     /* items, which would keep a square from being ruled out */
    FIRST_SQUARE,        /* they cover an area, and then start again */
    CLUSTER_COUNT = FIRST_SQUARE + CLUSTERS_ACROSS * CLUSTERS_ACROSS,
};

/* As scene_item, for a rank that is in a cluster. */
static inline const SceneItem *member_item(const Scene *scene, int32_t rank)
{
    return &scene->items.items[scene->slots.items[rank] - 1];
}
