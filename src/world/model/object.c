#include "vrstudio/world/object.h"

#include "vrstudio/world/colors.h"

const char *const object_type_names[OBJECT_TYPE_COUNT] = {
    "cuboid",        "pyramid",  "rectangle", "line",   "triangle",
    "quadrilateral", "pentagon", "hexagon",   "sensor", "group",
};
const char *const direction_names[DIRECTION_COUNT] = { "-x", "+x", "-y", "+y", "-z", "+z" };
static const char *const top_names[] = { "upright", "-x", "+x", "-y", "+y", "-z", "+z" };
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
    return shape_of(type_of(object))->faces;
}

static int point_values(const void *object)
{
    return shape_of(type_of(object))->points * AXIS_COUNT;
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

static int unless_sensor(const void *object)
{
    return !if_sensor(object);
}

static int if_sign(const void *object)
{
    return object_takes_words(object);
}

static bool is_shape(const void *object)
{
    return shape_of(type_of(object))->body;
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
      .meaning = MEANS_SHADE, .used = shade_values, .spreads = true,
      .initial = { GREY(6), GREY(8), GREY(11), GREY(2), GREY(4), GREY(7) } },
    { KEY("range", 1), ROW_NUMBER(Object, range, 0, UINT16_MAX), .label = "Range", .initial = { 1000 },
      .used = if_sensor },
    { KEY("speed", 1), ROW_NUMBER(Object, speed, 0, UINT16_MAX), .label = "Speed", .initial = { 50 },
      .used = if_sensor },
    { KEY("directions", 1), ROW_SET(Object, directions, direction_names), .label = "Directions",
      .initial = { 0x3F }, .used = if_sensor, .needs = FEATURE_KIT16_SETTINGS },
    { KEY("effect", 1), ROW_CHOICE(Object, effect, effect_names), .label = "Effect", .used = if_sensor },
    { KEY("members", 1), ROW_NUMBER_LIST(Object, members, MOST_OBJECTS, 0, MOST_ID), .label = "Members",
      .used = if_group },
    { KEY("invisible", 1), ROW_FLAG(Object, invisible), .label = "Starts invisible" },
    { KEY("moveable", 1), ROW_FLAG(Object, moveable), .label = "Animated", .needs = FEATURE_ANIMATORS },
    { KEY("fogless", 1), ROW_FLAG(Object, fogless), .label = "Exempt from fog",
      .hint = "It keeps its colors in any fog or light, as a lamp does", .needs = FEATURE_ATMOSPHERE },
    { KEY("hint", 2), ROW_NAME(Object, hint), .label = "Hint",
      .hint = "A word such as Open, shown when the player aims at it within reach", .used = unless_sensor,
      .needs = FEATURE_STORY },
    { KEY("text", 2), ROW_NAME(Object, text), .label = "Text",
      .hint = "Words that make it a sign; \\N starts a new line", .used = if_sign, .needs = FEATURE_STORY },
    { KEY("top", 2), ROW_CHOICE(Object, top, top_names), .label = "Top of text",
      .hint = "The way that the tops of the letters point", .used = if_sign, .needs = FEATURE_STORY },
    { KEY("ink", 2), ROW_NUMBER(Object, ink, 0, UINT8_MAX), .label = "Ink", .meaning = MEANS_SHADE,
      .hint = "The shade of the text; 0 is the first color, usually black", .used = if_sign,
      .needs = FEATURE_STORY },
    { KEY("fcl", 1), ROW_TEXT(Object, fcl, MOST_SCRIPT_BYTES), .label = "Condition",
      .needs = FEATURE_OBJECT_CONDITIONS },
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

Axis rectangle_axis(const Object *object)
{
    return object->size.x == 0 ? AXIS_X : object->size.y == 0 ? AXIS_Y : AXIS_Z;
}

Direction sign_top(const Object *sign)
{
    Direction chosen = sign->top ? (Direction)(sign->top - 1) : PLUS_Y;
    return sign->size.axis[direction_axis(chosen)] ? chosen : sign->size.y ? PLUS_Y : PLUS_Z;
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
