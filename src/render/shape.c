#include "facet.h"

/* A box's corner is a number with a bit for each axis on which it is at the far end. */
enum { X = 1 << AXIS_X, Y = 1 << AXIS_Y, Z = 1 << AXIS_Z };

static const uint8_t side_corners[DIRECTION_COUNT][4] = {
    [MINUS_X] = { 0, Y, Y | Z, Z }, [PLUS_X] = { X, X | Z, X | Y | Z, X | Y },
    [MINUS_Y] = { 0, Z, X | Z, X }, [PLUS_Y] = { Y, X | Y, X | Y | Z, Y | Z },
    [MINUS_Z] = { 0, X, X | Y, Y }, [PLUS_Z] = { Z, Y | Z, X | Y | Z, X | Z },
};

static Vec3 box_corner(Box box, int corner)
{
    return vec3(corner & X ? box.max.x : box.min.x, corner & Y ? box.max.y : box.min.y,
                corner & Z ? box.max.z : box.min.z);
}

static Box own_box(const Object *object)
{
    return (Box){ vec3(0, 0, 0), object->size };
}

/* The box from which a pyramid's top takes its corners. */
static Box tip_box(const Object *object)
{
    Box box = own_box(object);
    for (int which = 0; which < 2; which++) {
        Axis axis = pyramid_axis(object->towards, which);
        box.min.axis[axis] = min32(object->tip[which], object->tip[which + 2]);
        box.max.axis[axis] = max32(object->tip[which], object->tip[which + 2]);
    }
    return box;
}

static void cuboid_outline(const Object *object, Facet *facet)
{
    for (int i = 0; i < 4; i++)
        facet->corners[i] = box_corner(own_box(object), side_corners[facet->face][i]);
}

/* A pyramid is a cuboid with the four corners of one side moved. */
static void pyramid_outline(const Object *object, Facet *facet)
{
    Axis axis = direction_axis(object->towards);
    bool rising = direction_sign(object->towards) > 0;
    Direction side = facet->face < PYRAMID_SLOPES
                         ? pyramid_slope(object->towards, facet->face)
                         : direction_along(axis, rising == (facet->face == PYRAMID_TOP));
    Box tip = tip_box(object);
    for (int i = 0; i < 4; i++) {
        int corner = side_corners[side][i];
        facet->corners[i] = box_corner((corner >> axis & 1) == rising ? tip : own_box(object), corner);
    }
}

/* One that looks along Z leans back by its depth, if it has any. */
static void rectangle_outline(const Object *object, Facet *facet)
{
    Axis axis = rectangle_axis(object);
    for (int i = 0; i < 4; i++) {
        int corner = side_corners[direction_along(axis, false)][i];
        facet->corners[i] = box_corner(own_box(object), axis == AXIS_Z && corner & Y ? corner | Z : corner);
    }
}

static void drop_repeats(Facet *facet)
{
    int kept = 1;
    for (int i = 1; i < facet->count; i++)
        if (!vec3_equal(facet->corners[i], facet->corners[kept - 1]))
            facet->corners[kept++] = facet->corners[i];
    facet->count = kept - (kept > 1 && vec3_equal(facet->corners[0], facet->corners[kept - 1]));
}

/* Lists the same corners from another one, forwards (1) or backwards (-1). */
static void restart(Facet *facet, int first, int step)
{
    Facet old = *facet;
    for (int i = 0; i < old.count; i++)
        facet->corners[i] = old.corners[(first + i * step + old.count) % old.count];
}

/* Starts the outline at three corners that are not in line; false if there are none. */
static bool start_at_a_turn(Facet *facet)
{
    for (int tries = 0; facet->count >= 3 && tries < facet->count; tries++) {
        if (vector_reach(facet_normal(facet)))
            return true;
        restart(facet, 1, 1);
    }
    return false;
}

/* A flat object's outline is its first face's, whichever is asked for. */
static void outline(const Object *object, int face, Facet *facet)
{
    facet->face = face;
    facet->count = 4;
    if (object->type == OBJECT_CUBOID) {
        cuboid_outline(object, facet);
    } else if (object->type == OBJECT_PYRAMID) {
        pyramid_outline(object, facet);
    } else if (object->type == OBJECT_RECTANGLE) {
        rectangle_outline(object, facet);
    } else {
        facet->count = object_point_count(object->type);
        for (int i = 0; i < MOST_POINTS; i++)
            facet->corners[i] = object->points[i];
    }
    drop_repeats(facet);
}

bool shape_facet(const Object *object, int face, Facet *facet)
{
    outline(object, face, facet);
    if (!start_at_a_turn(facet))
        return false;
    if (face == 1 && object_is_flat(object->type))
        restart(facet, 2, -1);
    return true;
}

int shape_facets(const Object *object, Facet facets[MOST_FACES])
{
    int count = 0;
    for (int face = 0; face < object_face_count(object->type); face++)
        count += shape_facet(object, face, &facets[count]);
    return count;
}

static bool facet_is_flat(const Facet *facet)
{
    Vector normal = facet_normal(facet);
    for (int i = 3; i < facet->count; i++)
        if (dot(normal, widened(vec3_sub(facet->corners[i], facet->corners[0]))))
            return false;
    return true;
}

/* No corner may be on the outer side of any edge. */
bool facet_is_convex(const Facet *facet)
{
    Vector normal = facet_normal(facet);
    const Vec3 *corners = facet->corners;
    for (int from = facet->count - 1, to = 0; to < facet->count; from = to++)
        for (int i = 0; i < facet->count; i++)
            if (wide_dot(normal, normal_of(corners[from], corners[to], corners[i])) < 0)
                return false;
    return facet_is_flat(facet);
}

bool shape_is_bent(const Object *object)
{
    Facet facet;
    return object_point_count(object->type) > 3 && shape_facet(object, 0, &facet) && !facet_is_flat(&facet);
}

Edge shape_stroke(const Object *object)
{
    if (object->type == OBJECT_LINE)
        return (Edge){ object->points[0], object->points[1] };
    return (Edge){ vec3(0, 0, 0), object->type == OBJECT_SENSOR ? vec3(0, 0, 0) : object->size };
}

static bool is_listed(const Edge *edges, int count, Edge edge)
{
    for (const Edge *other = edges; other < edges + count; other++)
        if ((vec3_equal(other->from, edge.from) && vec3_equal(other->to, edge.to)) ||
            (vec3_equal(other->from, edge.to) && vec3_equal(other->to, edge.from)))
            return true;
    return false;
}

int shape_edges(const Object *object, Edge edges[MOST_EDGES])
{
    if (shape_is_thin(object)) {
        edges[0] = shape_stroke(object);
        return 1;
    }
    int count = 0;
    for (int face = 0; face < object_face_count(object->type); face++) {
        Facet facet;
        outline(object, face, &facet);
        for (int i = 0; facet.count > 1 && i < facet.count; i++) {
            Edge edge = { facet.corners[i], facet.corners[(i + 1) % facet.count] };
            if (!is_listed(edges, count, edge))
                edges[count++] = edge;
        }
        if (count == 0 && face == object_face_count(object->type) - 1)
            edges[count++] = (Edge){ facet.corners[0], facet.corners[0] };
    }
    return count;
}

Box shape_bounds(const Object *object)
{
    if (object->type == OBJECT_CUBOID || object->type == OBJECT_RECTANGLE)
        return own_box(object);
    if (object->type == OBJECT_PYRAMID)
        return box_union(own_box(object), tip_box(object));
    int count = object_point_count(object->type);
    return count ? box_of_points(object->points, count) : (Box){ 0 };
}
