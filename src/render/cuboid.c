/* A cuboid's edges and normals lie along the axes, so most terms of their products vanish. And an edge
 * between two faces that both show need only be worked out once. */
#include "cuboid.h"

enum { NARROW_REACH = 1 << 19 };

typedef struct {
    const Projector *projector;
    bool narrow;            /* a place times a ray fits in 62 bits */
    Vector ends[2];         /* the least corner and the greatest, from the eye */
    int seen[AXIS_COUNT];   /* which end's side the eye sees, or -1 */
    Cut shared[AXIS_COUNT]; /* by the axis that the edge lies along, for the later of its two faces */
} Cuboid;

/* Returns the cut that keeps the rays for which `level * ray[across] - aside * ray[axis]` is positive. */
static inline Cut cut_at(const Cuboid *cuboid, Axis axis, int64_t level, Axis across, int64_t aside)
{
    const int64_t *dx = cuboid->projector->ray_dx.axis, *dy = cuboid->projector->ray_dy.axis,
                  *at = cuboid->projector->ray.axis;
    if (cuboid->narrow)
        return cut_keeping_narrow((Plane){ level * dx[across] - aside * dx[axis],
                                           level * dy[across] - aside * dy[axis],
                                           level * at[across] - aside * at[axis] });
    Vector normal = { 0 };
    normal.axis[across] = level;
    normal.axis[axis] = -aside;
    Gradient inside = projector_onwards(cuboid->projector, normal);
    return cut_keeping(&inside);
}

/* Cuts the side that is seen along an axis at its two ends on another. */
static inline void cut_side(Region *region, Cuboid *cuboid, Axis axis, Axis across)
{
    Cut *shared = &cuboid->shared[AXIS_COUNT - axis - across];
    int64_t level = cuboid->ends[cuboid->seen[axis]].axis[axis], sign = cuboid->seen[axis] ? -1 : 1;
    for (int end = 0; end < 2; end++, sign = -sign) {
        bool is_shared = end == cuboid->seen[across];
        Cut cut = is_shared && across < axis
                      ? (Cut){ shared->side ^ 1, shared->border }
                      : cut_at(cuboid, axis, sign * level, across, sign * cuboid->ends[end].axis[across]);
        region_cut(region, cut);
        if (is_shared)
            *shared = cut;
    }
}

static inline void lay_plane(Face *face, const Cuboid *cuboid, Axis axis, int64_t area)
{
    const Projector *projector = cuboid->projector;
    Vector farthest = cuboid->ends[cuboid->seen[axis]];
    for (Axis across = AXIS_X; across < AXIS_COUNT; across++)
        if (across != axis)
            farthest.axis[across] = cuboid->ends[projector->deepening.axis[across] > 0].axis[across];
    face->surface.far = far_beyond(projector, farthest);
    if (projector->turned) {
        Vector normal = { 0 };
        normal.axis[axis] = cuboid->seen[axis] ? area : -area;
        face->surface.plane = projector_plane(projector, normal, farthest);
        face->surface.doubt = projector_doubt(projector, normal, farthest);
        return;
    }
    const int64_t gain = 1 << NEARNESS_BITS, level = farthest.axis[axis];
    face->surface.plane =
        (Plane){ projector->ray_dx.axis[axis] * gain / level, projector->ray_dy.axis[axis] * gain / level,
                 projector->ray.axis[axis] * gain / level };
}

int cuboid_faces(Face faces[AXIS_COUNT], const Projector *projector, const Scene *scene,
                 const SceneItem *item, Rect window)
{
    Vector size = widened(item->object->size);
    if (item->object->type != OBJECT_CUBOID || size.x <= 0 || size.y <= 0 || size.z <= 0 ||
        item_is_dressed(item) || projector->lens.parallel)
        return NOT_PLAIN;
    Cuboid cuboid;
    cuboid.projector = projector;
    cuboid.ends[0] = projector_place(projector, widened(item->pos));
    cuboid.ends[1] = vector_add(cuboid.ends[0], vector_scale(size, FINE << projector->finer));
    cuboid.narrow = !projector->turned;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t least = cuboid.ends[0].axis[axis], most = cuboid.ends[1].axis[axis];
        cuboid.seen[axis] = least > 0 ? 0 : most < 0 ? 1 : -1;
        cuboid.narrow &= least > -NARROW_REACH && most < NARROW_REACH;
    }
    Face *face = faces;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (cuboid.seen[axis] < 0)
            continue;
        Axis next = (axis + 1) % AXIS_COUNT, last = (axis + 2) % AXIS_COUNT;
        Direction side = direction_along(axis, cuboid.seen[axis]);
        Region region;
        region_start(&region, window);
        cut_side(&region, &cuboid, axis, next);
        cut_side(&region, &cuboid, axis, last);
        face->slab_count = item->object->shades[side] ? region_slabs(&region, face->slabs) : 0;
        if (!face->slab_count)
            continue;
        face->convex = true;
        face->surface = surface_of(scene, item, side);
        face->surface.facet = (uint16_t)side;
        lay_plane(face++, &cuboid, axis, size.axis[next] * size.axis[last]);
    }
    return (int)(face - faces);
}
