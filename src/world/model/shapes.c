#include "round_shapes.h"

enum { X = 1 << AXIS_X, Y = 1 << AXIS_Y, Z = 1 << AXIS_Z };

const int side_darkness[DIRECTION_COUNT] = {
    [PLUS_Y] = -2, [MINUS_Z] = 0, [MINUS_X] = 2, [PLUS_Z] = 3, [PLUS_X] = 4, [MINUS_Y] = 6,
};

const uint8_t side_corners[DIRECTION_COUNT][4] = {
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

static void points_outline(const Object *object, Facet *facet)
{
    facet->count = shape_of(object->type)->points;
    for (int i = 0; i < MOST_POINTS; i++)
        facet->corners[i] = object->points[i];
}

static Box sprite_bounds(const Object *object)
{
    Vec3 size = object->size;
    int32_t width = max32(size.x, size.z);
    return box_at(vec3((size.x - width) / 2, 0, (size.z - width) / 2), vec3(width, size.y, width));
}

static void sprite_outline(const Object *object, Facet *facet)
{
    Box box = sprite_bounds(object);
    box.min.z = object->size.z / 2;
    for (int i = 0; i < 4; i++)
        facet->corners[i] = box_corner(box, side_corners[MINUS_Z][i]);
}

static Box pyramid_bounds(const Object *object)
{
    return box_union(own_box(object), tip_box(object));
}

static Box points_bounds(const Object *object)
{
    return box_of_points(object->points, shape_of(object->type)->points);
}

static Box no_bounds(const Object *object)
{
    (void)object;
    return (Box){ 0 };
}

#define SOLID .faces = MOST_FACES, .body = true, .volume = true, .collision = COLLISION_BOX
#define ROUND(shades, sort)                                                      \
    .faces = (shades), .body = true, .volume = true, .collision = COLLISION_BOX, \
    .facets = sort##_facet_count, .outline = sort##_outline, .bounds = own_box
#define FLAT .faces = 2, .body = true, .flat = true, .collision = COLLISION_BOX
#define OF_POINTS(count) FLAT, .points = (count), .outline = points_outline, .bounds = points_bounds

const Shape shape_table[OBJECT_TYPE_COUNT] = {
    [OBJECT_CUBOID] = { SOLID, .outline = cuboid_outline, .bounds = own_box },
    [OBJECT_PYRAMID] = { SOLID, .outline = pyramid_outline, .bounds = pyramid_bounds },
    [OBJECT_RECTANGLE] = { FLAT, .outline = rectangle_outline, .bounds = own_box },
    [OBJECT_LINE] = { OF_POINTS(2) },
    [OBJECT_TRIANGLE] = { OF_POINTS(3) },
    [OBJECT_QUADRILATERAL] = { OF_POINTS(4), .free_form = true },
    [OBJECT_PENTAGON] = { OF_POINTS(5), .free_form = true },
    [OBJECT_HEXAGON] = { OF_POINTS(6), .free_form = true },
    [OBJECT_SENSOR] = { .faces = 2,
                        .collision = COLLISION_BOX,
                        .outline = points_outline,
                        .bounds = no_bounds },
    [OBJECT_GROUP] = { .holder = true, .bounds = no_bounds },
    [OBJECT_CYLINDER] = { ROUND(3, spun) },
    [OBJECT_CONE] = { ROUND(2, spun) },
    [OBJECT_SPHERE] = { ROUND(1, spun) },
    [OBJECT_DOME] = { ROUND(2, spun) },
    [OBJECT_WEDGE] = { ROUND(3, sliced) },
    [OBJECT_STAIRS] = { ROUND(3, sliced) },
    [OBJECT_ARCH] = { ROUND(3, sliced) },
    [OBJECT_INSTANCE] = { .holder = true, .bounds = no_bounds },
    [OBJECT_SPRITE] = { .faces = 1,
                        .body = true,
                        .collision = COLLISION_BOX,
                        .outline = sprite_outline,
                        .bounds = sprite_bounds },
};

ObjectType shape_with_points(int count)
{
    ObjectType type = 0;
    while (shape_table[type].points != count)
        type++;
    return type;
}
