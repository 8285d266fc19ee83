/* face.h: the faces of an object as the eye sees them: which pixels each has, and how near it is there. */
#pragma once

#include "region.h"
#include "vrstudio/render/scene.h"

enum { MOST_PIECES = MOST_POINTS - 2 };
_Static_assert((int)MOST_CUTS >= MOST_POINTS, "A convex face is one region");

/* All that a span needs to know of what it shows. */
typedef struct {
    Plane plane;
    int32_t rank; /* of two at the same depth, the higher shows */
    int32_t tag;
    int32_t material; /* 0, or 1 + an index into the picture's */
    int32_t far;      /* it surely hides whatever begins beyond this depth, in fine units */
    uint16_t facet;
    uint8_t face, shade;
    int8_t darker; /* see Facet */
    bool fogless;
    uint8_t doubt; /* see projector_doubt */
} Surface;

/* It has the pixels that are in an odd number of its slabs. */
typedef struct {
    Surface surface;
    Facet facet;
    bool convex; /* and flat, so that no two slabs share a row */
    int slab_count;
    Slab slabs[MOST_PIECES * MOST_SLABS];
} Face;

/* Whether any face of an item might have a picture or a light of its own. */
static inline bool item_is_dressed(const SceneItem *item)
{
    return item->object->skins.count || item->costume.picture;
}

/* Returns one of the surfaces of an item, as yet without a plane. */
static inline Surface surface_of(const SceneItem *item, int face)
{
    enum { FLAT_RANK = 1 << 30 };
    return (Surface){ .rank = item->rank + (shape_of(item->object->type)->flat ? FLAT_RANK : 0),
                      .tag = item->tag,
                      .far = INT32_MAX,
                      .face = (uint8_t)face,
                      .shade = item->object->shades[face],
                      .fogless = item->object->fogless };
}

/* Returns the projector in an item's own frame, which the functions below want. It may be made in `room`. */
const Projector *item_projector(const Projector *projector, const Scene *scene, const SceneItem *item,
                                Projector *room);
/* Returns which shade a rectangle shows to the eye. */
int rectangle_face(const Projector *projector, const SceneItem *item);

/* Works out one of an item's facets within a part of the picture; false if none of it shows there. */
bool face_build(Face *face, const Projector *projector, const SceneItem *item, int side, Rect window);
/* Lists its pixels in a row, from the left, and returns how many runs they make. */
int face_runs(const Face *face, int y, Run runs[MOST_PIECES]);

/* Returns a lead with the benefit of any doubt given to the surface of higher rank. */
static inline Plane lead_in_doubt(Plane lead, const Surface *one, const Surface *other)
{
    enum { ROUNDING = 1 << 13, PARALLEL_ROUNDING = 1 << 21 }; /* of nearness */
    int sign = sign_of((int64_t)one->rank - other->rank), doubt = max32(one->doubt, other->doubt);
    const Plane *higher = sign > 0 ? &one->plane : &other->plane;
    int64_t rounding = doubt == PARALLEL_DOUBT ? PARALLEL_ROUNDING : ROUNDING;
    return (Plane){ lead.dx + sign * (higher->dx >> (64 - doubt)),
                    lead.dy + sign * (higher->dy >> (64 - doubt)),
                    lead.at + sign * ((higher->at >> (64 - doubt)) + rounding) };
}

/* Returns what is positive at the pixels where one surface hides another. */
static inline Plane surface_lead(const Surface *one, const Surface *other)
{
    Plane lead = { one->plane.dx - other->plane.dx, one->plane.dy - other->plane.dy,
                   one->plane.at - other->plane.at + (one->rank > other->rank) };
    return one->doubt | other->doubt ? lead_in_doubt(lead, one, other) : lead;
}

/* Returns the `far` of a convex face whose farthest corner is at a place. The margin is for ties, which rank
 * must settle, and for the bias of lines. */
static inline int32_t far_beyond(const Projector *projector, Vector place)
{
    int64_t depth = (int64_t)(wide_dot(projector->deepening, place) >> TRIG_BITS) >> projector->finer;
    return clamp32(depth + FINE + (llabs(depth) >> 12), -4 * FARTHEST, 4 * FARTHEST);
}

/* Returns what a caller is told of a surface at a pixel. */
Hit surface_hit(const Surface *surface, const Projector *projector, int x, int y);

/* The faces of the backdrop: above the horizon and below it. */
typedef enum { BACKDROP_SKY, BACKDROP_GROUND } Backdrop;

/* Returns one of them. It stands at the far limit, and so hides what is beyond; or else behind everything. */
Surface surface_backdrop(const Scene *scene, const Projector *projector, Backdrop face);

static inline bool surface_is_backdrop(const Surface *surface)
{
    return surface->rank < 0;
}
