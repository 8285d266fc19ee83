#include "vrstudio/world/object.h"

#include "vrstudio/world/colors.h"

const char *const object_type_names[OBJECT_TYPE_COUNT] = {
    "cuboid",        "pyramid",  "rectangle", "line",   "triangle",
    "quadrilateral", "pentagon", "hexagon",   "sensor", "group",
};
const char *const direction_names[DIRECTION_COUNT] = { "-x", "+x", "-y", "+y", "-z", "+z" };
static const char *const effect_names[] = { "sense", "shoot" };

static ObjectType type_of(const void *object)
{
    return ((const Object *)object)->type;
}

static int box_values(const void *object)
{
    return type_of(object) == OBJECT_GROUP ? 0 : AXIS_COUNT;
}

static int shade_values(const void *object)
{
    return object_face_count(type_of(object));
}

static int point_values(const void *object)
{
    return object_point_count(type_of(object)) * AXIS_COUNT;
}

static int if_pyramid(const void *object)
{
    return type_of(object) == OBJECT_PYRAMID;
}

static int tip_values(const void *object)
{
    return 4 * if_pyramid(object);
}

static int if_sensor(const void *object)
{
    return type_of(object) == OBJECT_SENSOR;
}

static int if_group(const void *object)
{
    return type_of(object) == OBJECT_GROUP;
}

static int unless_group(const void *object)
{
    return !if_group(object);
}

static bool is_shape(const void *object)
{
    return object_is_shape(type_of(object));
}

#define GREY(depth) RAMP_SHADE(RAMP_GREY, depth)

static const Field object_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Object, id, 0, MOST_ID), .label = "Number", .required = field_always },
    { KEY("type", 1), ROW_CHOICE(Object, type, object_type_names), .label = "Type",
      .required = field_always },
    { KEY("name", 1), ROW_NAME(Object, name), .label = "Name" },
    { KEY("towards", 1), ROW_CHOICE(Object, towards, direction_names), .label = "Points towards",
      .initial = { PLUS_Y }, .used = if_pyramid },
    { KEY("pos", 1), ROW_NUMBERS(Object, pos, 3, INT16_MIN, INT16_MAX), .label = "Position",
      .used = box_values, .required = field_always },
    { KEY("size", 1), ROW_NUMBERS(Object, size, 3, 0, INT16_MAX), .label = "Size", .used = box_values,
      .required = is_shape },
    { KEY("tip", 1), ROW_NUMBERS(Object, tip, 4, INT16_MIN, INT16_MAX), .label = "Tip", .used = tip_values,
      .required = field_always },
    { KEY("points", 1), ROW_NUMBERS(Object, points, 3 * MOST_POINTS, INT16_MIN, INT16_MAX), .label = "Points",
      .group = 3, .used = point_values, .required = field_always },
    { KEY("shades", 1), ROW_NUMBERS(Object, shades, MOST_FACES, 0, UINT8_MAX), .label = "Shades",
      .used = shade_values, .spreads = true,
      .initial = { GREY(6), GREY(8), GREY(11), GREY(2), GREY(4), GREY(7) } },
    { KEY("range", 1), ROW_NUMBER(Object, range, 0, UINT16_MAX), .label = "Range", .initial = { 1000 },
      .used = if_sensor },
    { KEY("speed", 1), ROW_NUMBER(Object, speed, 0, UINT16_MAX), .label = "Speed", .initial = { 50 },
      .used = if_sensor },
    { KEY("directions", 1), ROW_SET(Object, directions, direction_names), .label = "Directions",
      .initial = { 0x3F }, .used = if_sensor, .only = KIT_16 },
    { KEY("effect", 1), ROW_CHOICE(Object, effect, effect_names), .label = "Effect", .used = if_sensor },
    { KEY("members", 1), ROW_NUMBER_LIST(Object, members, MOST_OBJECTS, 0, MOST_ID), .label = "Members",
      .used = if_group },
    { KEY("invisible", 1), ROW_FLAG(Object, invisible), .label = "Starts invisible" },
    { KEY("moveable", 1), ROW_FLAG(Object, moveable), .label = "Animated", .only = KIT_16 },
    { KEY("fogless", 1), ROW_FLAG(Object, fogless), .label = "Exempt from fog",
      .hint = "It keeps its colors in any fog or light, as a lamp does", .only = KIT_16 },
    { KEY("fcl", 1), ROW_TEXT(Object, fcl, MOST_SCRIPT_BYTES), .label = "Condition", .used = unless_group,
      .only = KIT_16 },
};

const RecordType object_record = { COMMENTED_RECORD_OF(Object, "object", object_fields), .numbered = true };

Object object_blank(ObjectType type, int32_t id)
{
    Object object;
    record_init(&object_record, &object);
    object.id = id;
    object.type = type;
    return object;
}

int object_face_count(ObjectType type)
{
    return type == OBJECT_GROUP ? 0 : type <= OBJECT_PYRAMID ? MOST_FACES : 2;
}

int object_point_count(ObjectType type)
{
    return type >= OBJECT_LINE && type <= OBJECT_HEXAGON ? (int)type - OBJECT_LINE + 2 : 0;
}

bool object_is_flat(ObjectType type)
{
    return type >= OBJECT_RECTANGLE && type <= OBJECT_HEXAGON;
}

bool object_is_shape(ObjectType type)
{
    return type != OBJECT_SENSOR && type != OBJECT_GROUP;
}

Axis rectangle_axis(const Object *object)
{
    return object->size.x == 0 ? AXIS_X : object->size.y == 0 ? AXIS_Y : AXIS_Z;
}

Axis pyramid_axis(Direction towards, int which)
{
    static const Axis across[AXIS_COUNT][2] = { { AXIS_Y, AXIS_Z }, { AXIS_X, AXIS_Z }, { AXIS_X, AXIS_Y } };
    return across[direction_axis(towards)][which];
}

Direction pyramid_slope(Direction towards, int face)
{
    static const Direction slopes[DIRECTION_COUNT][PYRAMID_SLOPES] = {
        [PLUS_X] = { PLUS_Y, MINUS_Y, PLUS_Z, MINUS_Z }, [MINUS_X] = { PLUS_Y, MINUS_Y, MINUS_Z, PLUS_Z },
        [PLUS_Y] = { PLUS_X, MINUS_X, MINUS_Z, PLUS_Z }, [MINUS_Y] = { MINUS_X, PLUS_X, MINUS_Z, PLUS_Z },
        [PLUS_Z] = { PLUS_X, MINUS_X, PLUS_Y, MINUS_Y }, [MINUS_Z] = { PLUS_X, MINUS_X, MINUS_Y, PLUS_Y },
    };
    return slopes[towards][face];
}
