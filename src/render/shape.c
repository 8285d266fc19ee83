#include "facet.h"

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
static void outline(const Object *object, int index, Facet *facet)
{
    facet->index = facet->face = index;
    facet->darker = 0;
    facet->count = 4;
    shape_of(object->type)->outline(object, facet);
    drop_repeats(facet);
}

bool shape_facet(const Object *object, int index, Facet *facet)
{
    outline(object, index, facet);
    if (!start_at_a_turn(facet))
        return false;
    if (index == 1 && shape_of(object->type)->flat)
        restart(facet, 2, -1);
    return true;
}

static bool are_in_plane(const Vec3 *points, int count, Vector normal)
{
    for (int i = 3; i < count; i++)
        if (dot(normal, widened(vec3_sub(points[i], points[0]))))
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
    return are_in_plane(corners, facet->count, normal);
}

bool shape_may_be_bent(const Object *object)
{
    const Vec3 *points = object->points;
    Vector normal = normal_of(points[0], points[1], points[2]);
    return !(normal.x | normal.y | normal.z) || !are_in_plane(points, shape_of(object->type)->points, normal);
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
    if (shape_of(object->type)->facets || object->type == OBJECT_SPRITE)
        return shape_edges(&(Object){ .type = OBJECT_CUBOID, .size = object->size }, edges);
    int count = 0;
    for (int face = 0; face < shape_of(object->type)->faces; face++) {
        Facet facet;
        outline(object, face, &facet);
        for (int i = 0; facet.count > 1 && i < facet.count; i++) {
            Edge edge = { facet.corners[i], facet.corners[(i + 1) % facet.count] };
            if (!is_listed(edges, count, edge))
                edges[count++] = edge;
        }
        if (count == 0 && face == shape_of(object->type)->faces - 1)
            edges[count++] = (Edge){ facet.corners[0], facet.corners[0] };
    }
    return count;
}
