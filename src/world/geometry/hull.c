/* Every plane is laid against the furthest point in its direction, so a lump holds all its points even where
 * whole-number corners have dented a round shape. */
#include "vrstudio/world/hull.h"

#include "vrstudio/base/real.h"

#include <string.h>

struct Hull {
    const Object *object;
    Affine place; /* of the corners of its shape */
    Lumps lumps;
};

static bool is_square(const Matrix *matrix)
{
    int zeros = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        zeros += !matrix->to[axis].x + !matrix->to[axis].y + !matrix->to[axis].z;
    return zeros == 2 * AXIS_COUNT;
}

bool hull_is_needed(const World *world, const Object *object, const Affine *turn)
{
    const Shape *shape = shape_of(object->type);
    bool leans = object->size.x && object->size.y && object->size.z;
    if (!shape->body || object->type == OBJECT_SPRITE)
        return false;
    if (object->type == OBJECT_CUBOID || (object->type == OBJECT_RECTANGLE && !leans))
        return turn && !is_square(&turn->forth);
    return turn || shape->facets || (world->true_shapes && world->edition == EDITION_16_BIT);
}

Hull *hull_new(const Object *object, Vec3 pos, int32_t parts, const Affine *turn)
{
    Hull hull = { object, .place = affine_shifted(&affine_none, pos, parts) };
    if (turn)
        hull.place = affine_then(&hull.place, turn);
    return memory_copy(&hull, sizeof hull);
}

void hull_free(Hull *hull)
{
    if (!hull)
        return;
    ARRAY_EACH (Lump, lump, &hull->lumps) {
        ARRAY_FREE(&lump->points);
        ARRAY_FREE(&lump->planes);
    }
    ARRAY_FREE(&hull->lumps);
    free(hull);
}

/* Only a step of whole units gives the very bits that making them afresh would. */
static bool find_step(const Hull *from, const Hull *to, Vec3 *step)
{
    bool whole = true;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t shift = to->place.shift[axis] - from->place.shift[axis];
        step->axis[axis] = (int32_t)(shift / AFFINE_ONE);
        whole &= shift % AFFINE_ONE == 0;
    }
    return whole && from->object == to->object &&
           !memcmp(&from->place.forth, &to->place.forth, sizeof(Matrix));
}

void hull_replace(Hull *old, Hull *hull)
{
    Vec3 step;
    if (old == hull)
        return;
    if (old && hull && !hull->lumps.count && find_step(old, hull, &step)) {
        step = lump_parts(step);
        hull->lumps = old->lumps;
        old->lumps = (Lumps){ 0 };
        ARRAY_EACH (Lump, lump, &hull->lumps) {
            lump->bounds = box_offset(lump->bounds, step);
            ARRAY_EACH (Vec3, point, &lump->points)
                *point = vec3_add(*point, step);
            ARRAY_EACH (LumpPlane, plane, &lump->planes)
                plane->reach += vec3_dot(plane->normal, step);
        }
    }
    hull_free(old);
}

Box hull_bounds(const Hull *hull)
{
    return affine_bounds(&hull->place, shape_of(hull->object->type)->bounds(hull->object), 1);
}

static Real3 cross(Vec3 a, Vec3 b)
{
    return (Real3){ .axis = { (int64_t)a.y * b.z - (int64_t)a.z * b.y,
                              (int64_t)a.z * b.x - (int64_t)a.x * b.z,
                              (int64_t)a.x * b.y - (int64_t)a.y * b.x } };
}

/* Its reach is left for later. One that is square to an axis is a side of the bounds already. */
static void add_plane(Lump *lump, Real3 direction)
{
    if (!direction.x + !direction.y + !direction.z > 1)
        return;
    direction = real3_resized(direction, NORMAL_ONE);
    ARRAY_PUSH(&lump->planes, (LumpPlane){ .normal = vec3((int32_t)direction.x, (int32_t)direction.y,
                                                          (int32_t)direction.z) });
}

/* A triangle is given as a quadrilateral with a corner twice. The diagonals give the normal of either. */
static void add_face(const Hull *hull, Lump *lump, const Vec3 corners[4])
{
    Vec3 placed[4];
    for (int i = 0; i < 4; i++) {
        placed[i] = affine_apply(&hull->place, lump_parts(corners[i]), LUMP_PARTS);
        int seen = lump->points.count;
        while (seen > 0 && !vec3_equal(lump->points.items[seen - 1], placed[i]))
            seen--;
        if (!seen)
            ARRAY_PUSH(&lump->points, placed[i]);
    }
    add_plane(lump, cross(vec3_sub(placed[3], placed[1]), vec3_sub(placed[2], placed[0])));
}

/* Wraps a string round the points as seen along an axis, from the least of them. */
static void add_outline(Lump *lump, Axis axis)
{
    Axis a = (Axis)((axis + 1) % AXIS_COUNT), b = (Axis)((axis + 2) % AXIS_COUNT);
    Vec3 start = lump->points.items[0];
    ARRAY_EACH (const Vec3, point, &lump->points)
        if (point->axis[a] != start.axis[a] ? point->axis[a] < start.axis[a] : point->axis[b] < start.axis[b])
            start = *point;
    Vec3 from = start;
    do {
        Vec3 edge = vec3(0, 0, 0);
        ARRAY_EACH (const Vec3, point, &lump->points) {
            Vec3 way = vec3_sub(*point, from);
            way.axis[axis] = 0;
            Real side = cross(edge, way).axis[axis];
            if (side ? side < 0 : vec3_dot(way, way) > vec3_dot(edge, edge))
                edge = way;
        }
        add_plane(lump, cross(edge, vec3_towards(direction_along(axis, true), 1)));
        from = vec3_add(from, edge);
    } while (!vec3_equal(from, start));
}

static void add_lump(Hull *hull, Lump lump)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && lump.points.count; axis++)
        add_outline(&lump, axis);
    ARRAY_EACH (LumpPlane, plane, &lump.planes)
        plane->reach = vec3_dot(plane->normal, lump_extreme(&lump, plane->normal));
    lump.bounds = box_of_points(lump.points.items, lump.points.count);
    ARRAY_PUSH(&hull->lumps, lump);
}

static Facet outline_of(const Object *object, int index)
{
    Facet facet = { .index = index, .face = index, .count = 4 };
    shape_of(object->type)->outline(object, &facet);
    return facet;
}

static void add_whole(Hull *hull)
{
    Lump lump = { 0 };
    for (int i = 0; i < shape_facet_count(hull->object); i++)
        add_face(hull, &lump, outline_of(hull->object, i).corners);
    add_lump(hull, lump);
}

/* Stairs and arches are drawn in convex slices, with a facet for each side of a box. Only the bare parts of
 * the ends are drawn, so all four walls are made from the floor and the roof, whose corners run opposite
 * ways. */
static void add_slices(Hull *hull)
{
    for (int first = 0; first < shape_facet_count(hull->object); first += DIRECTION_COUNT) {
        Facet floor = outline_of(hull->object, first + MINUS_Y),
              roof = outline_of(hull->object, first + PLUS_Y);
        Lump lump = { 0 };
        add_face(hull, &lump, floor.corners);
        add_face(hull, &lump, roof.corners);
        for (int i = 0; i < 4; i++)
            add_face(hull, &lump,
                     (Vec3[]){ floor.corners[(i + 1) % 4], floor.corners[i], roof.corners[(4 - i) % 4],
                               roof.corners[3 - i] });
        add_lump(hull, lump);
    }
}

static void add_triangle(Hull *hull, Vec3 a, Vec3 b, Vec3 c)
{
    Lump lump = { 0 };
    add_face(hull, &lump, (Vec3[]){ a, b, c, c });
    add_face(hull, &lump, (Vec3[]){ c, b, a, a });
    add_lump(hull, lump);
}

/* Returns the side of the line from a to b that c is on: positive for the inner one. */
static Wide side_of(Real3 normal, Vec3 a, Vec3 b, Vec3 c)
{
    Real3 turn = cross(vec3_sub(b, a), vec3_sub(c, a));
    return (Wide)normal.x * turn.x + (Wide)normal.y * turn.y + (Wide)normal.z * turn.z;
}

/* Whether the triangle of the first three corners is part of the polygon, and has no other corner in it. */
static bool starts_with_ear(const Facet *facet)
{
    const Vec3 *at = facet->corners;
    Real3 normal = { 0 };
    for (int i = 2; i < facet->count; i++)
        normal = real3_add(normal, cross(vec3_sub(at[i - 1], at[0]), vec3_sub(at[i], at[0])));
    for (int i = 3; i < facet->count; i++)
        if (side_of(normal, at[0], at[1], at[i]) > 0 && side_of(normal, at[1], at[2], at[i]) > 0 &&
            side_of(normal, at[2], at[0], at[i]) >= 0)
            return false;
    return side_of(normal, at[0], at[1], at[2]) >= 0;
}

/* A polygon may be concave or bent, so it is cut into triangles, an ear at a time. A line is one of no area.
 */
static void add_sheet(Hull *hull)
{
    Facet facet = outline_of(hull->object, 0);
    Vec3 *at = facet.corners;
    for (; facet.count > 3; facet.count--) {
        for (int tries = 0; tries < facet.count && !starts_with_ear(&facet); tries++) {
            Vec3 first = at[0];
            memmove(at, at + 1, (size_t)(facet.count - 1) * sizeof *at);
            at[facet.count - 1] = first;
        }
        add_triangle(hull, at[0], at[1], at[2]);
        memmove(at + 1, at + 2, (size_t)(facet.count - 2) * sizeof *at);
    }
    add_triangle(hull, at[0], at[1], at[facet.count - 1]);
}

const Lumps *hull_lumps(Hull *hull)
{
    ObjectType type = hull->object->type;
    bool sliced = type == OBJECT_STAIRS || type == OBJECT_ARCH;
    if (!hull->lumps.count)
        (sliced ? add_slices : shape_of(type)->volume ? add_whole : add_sheet)(hull);
    return &hull->lumps;
}
