/* A cuboid's edges and normals lie along the axes, so most terms of their products vanish. And an edge
 * between two faces that both show need only be worked out once. */
#include "cuboid.h"

typedef struct {
    const Projector *projector;
    bool narrow;              /* a place times a ray fits in 62 bits */
    Vector ends[2];           /* the least corner and the greatest, from the eye */
    int seen[AXIS_COUNT];     /* which end's side the eye sees, or -1 */
    bool tiny;                /* it is narrow, and has only a few pixels */
    int64_t rounding;         /* if so, more than a cut can be out by, in such products */
    Region sides[AXIS_COUNT]; /* if not */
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

/* Cuts the side that is seen along an axis at its four edges. One that it shares with the side of a later
 * axis cuts that too. Lists its slabs, and returns how many. */
static int cut_side(Cuboid *cuboid, Axis axis, Slab *slabs)
{
    int64_t level = cuboid->ends[cuboid->seen[axis]].axis[axis], sign = cuboid->seen[axis] ? -1 : 1;
    for (int edge = 0; edge < 4; edge++, sign = -sign) {
        Axis across = edge < 2 ? axis == AXIS_X : AXIS_Z - (axis == AXIS_Z);
        bool shared = edge % 2 == cuboid->seen[across];
        if (shared && across < axis)
            continue;
        Cut cut = cut_at(cuboid, axis, sign * level, across, sign * cuboid->ends[edge % 2].axis[across]);
        region_cut(&cuboid->sides[axis], cut);
        if (shared)
            region_cut(&cuboid->sides[across], (Cut){ cut.side ^ 1, cut.border });
    }
    return region_slabs(&cuboid->sides[axis], slabs);
}

/* One coordinate of the rays, times a number. */
static inline Plane rays_along(const Projector *projector, Axis axis, int64_t times)
{
    return (Plane){ projector->ray_dx.axis[axis] * times, projector->ray_dy.axis[axis] * times,
                    projector->ray.axis[axis] * times };
}

/* For a few pixels it is quicker to try each one's ray, which takes no division. Lists a slab for each row;
 * or returns NOT_PLAIN if a ray is so close to an edge that the rounding of a cut would tell. */
static int cast_side(const Cuboid *cuboid, Axis axis, Rect window, Slab *slabs)
{
    Axis next = axis == AXIS_X, last = AXIS_Z - (axis == AXIS_Z);
    int64_t sign = cuboid->seen[axis] ? -1 : 1, level = sign * cuboid->ends[cuboid->seen[axis]].axis[axis];
    const int64_t *least = cuboid->ends[0].axis, *most = cuboid->ends[1].axis;
    Plane ons = rays_along(cuboid->projector, axis, sign);
    Plane nexts = rays_along(cuboid->projector, next, level),
          lasts = rays_along(cuboid->projector, last, level);
    int count = 0;
    for (int y = window.top; y < window.top + window.height; y++) {
        int64_t on = plane_at(&ons, window.left, y);
        int64_t a = plane_at(&nexts, window.left, y), b = plane_at(&lasts, window.left, y);
        int32_t pixels = 0, end = 0;
        for (int x = window.left; x < window.left + window.width;
             x++, on += ons.dx, a += nexts.dx, b += lasts.dx) {
            int64_t inside = min64(min64(a - on * least[next], on * most[next] - a),
                                   min64(b - on * least[last], on * most[last] - b));
            if (llabs(inside) <= cuboid->rounding)
                return NOT_PLAIN;
            pixels += inside > 0;
            end = inside > 0 ? x + 1 : end;
        }
        slabs[count] = slab_of_run((Run){ end - pixels, end }, y);
        count += pixels > 0;
    }
    return count;
}

static inline void lay_plane(Face *face, const Cuboid *cuboid, Axis axis, Vec3 size)
{
    const Projector *projector = cuboid->projector;
    Vector farthest = cuboid->ends[cuboid->seen[axis]];
    for (Axis across = AXIS_X; across < AXIS_COUNT; across++)
        if (across != axis)
            farthest.axis[across] = cuboid->ends[projector->deepening.axis[across] > 0].axis[across];
    face->surface.far = far_beyond(projector, farthest);
    if (projector->turned) {
        int64_t area = (int64_t)size.x * size.y * size.z / size.axis[axis];
        Vector normal = { 0 };
        normal.axis[axis] = cuboid->seen[axis] ? area : -area;
        face->surface.plane = projector_plane(projector, normal, farthest);
        face->surface.doubt = projector_doubt(projector, normal, farthest);
        return;
    }
    Plane rays = rays_along(projector, axis, 1 << NEARNESS_BITS);
    int64_t level = farthest.axis[axis];
    face->surface.plane = (Plane){ rays.dx / level, rays.dy / level, rays.at / level };
}

static inline void measure(Cuboid *cuboid, const Projector *projector, const SceneItem *item, Rect window)
{
    enum { NARROW_REACH = 1 << 19, FEW_PIXELS = 16, SURE_BITS = 11 };
    cuboid->projector = projector;
    cuboid->ends[0] = projector_place(projector, widened(item->pos));
    cuboid->ends[1] =
        vector_add(cuboid->ends[0], vector_scale(widened(item->object->size), FINE << projector->finer));
    int64_t reach = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t least = cuboid->ends[0].axis[axis], most = cuboid->ends[1].axis[axis];
        cuboid->seen[axis] = least > 0 ? 0 : most < 0 ? 1 : -1;
        reach = max64(reach, max64(-least, most));
    }
    cuboid->narrow = !projector->turned && reach < NARROW_REACH;
    cuboid->tiny = cuboid->narrow && window.width * window.height <= FEW_PIXELS;
    if (cuboid->tiny)
        cuboid->rounding = reach * max64(vector_reach(projector->ray_dx), vector_reach(projector->ray_dy)) >>
                           (SURE_BITS - 1);
    for (Axis axis = AXIS_X; !cuboid->tiny && axis < AXIS_COUNT; axis++)
        region_start(&cuboid->sides[axis], window);
}

int cuboid_faces(Face faces[AXIS_COUNT], const Projector *projector, const SceneItem *item, Rect window)
{
    Vec3 size = item->object->size;
    if (item->object->type != OBJECT_CUBOID || size.x <= 0 || size.y <= 0 || size.z <= 0 ||
        item_is_dressed(item) || projector->lens.parallel)
        return NOT_PLAIN;
    Cuboid cuboid;
    measure(&cuboid, projector, item, window);
    int count = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        if (cuboid.seen[axis] < 0)
            continue;
        Face *face = &faces[count];
        face->slab_count = cuboid.tiny ? cast_side(&cuboid, axis, window, face->slabs)
                                       : cut_side(&cuboid, axis, face->slabs);
        if (face->slab_count == NOT_PLAIN)
            return NOT_PLAIN;
        Direction side = direction_along(axis, cuboid.seen[axis]);
        if (!face->slab_count || !item->object->shades[side])
            continue;
        face->surface = surface_of(item, (int)side);
        face->surface.facet = (uint16_t)side;
        lay_plane(face, &cuboid, axis, size);
        count++;
    }
    return count;
}
