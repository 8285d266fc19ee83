#include "vrstudio/world/object.h"

#include "vrstudio/base/affine.h"
#include "vrstudio/world/colors.h"
#include "vrstudio/world/face_map.h"

const char *const object_type_names[OBJECT_TYPE_COUNT] = {
    "cuboid",  "pyramid", "rectangle", "line",     "triangle", "quadrilateral", "pentagon",
    "hexagon", "sensor",  "group",     "cylinder", "cone",     "sphere",        "dome",
    "wedge",   "stairs",  "arch",      "instance", "sprite",
};
static const Feature type_needs[OBJECT_TYPE_COUNT] = {
    [OBJECT_CYLINDER] = FEATURE_TURNING, [OBJECT_CONE] = FEATURE_TURNING,
    [OBJECT_SPHERE] = FEATURE_TURNING,   [OBJECT_DOME] = FEATURE_TURNING,
    [OBJECT_WEDGE] = FEATURE_TURNING,    [OBJECT_STAIRS] = FEATURE_TURNING,
    [OBJECT_ARCH] = FEATURE_TURNING,     [OBJECT_INSTANCE] = FEATURE_TURNING,
    [OBJECT_SPRITE] = FEATURE_PICTURES,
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
    return shape_of(type_of(object))->holder ? 0 : AXIS_COUNT;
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

static int if_round(const void *object)
{
    return shape_of(type_of(object))->facets != NULL;
}

static int if_pointing(const void *object)
{
    return if_pyramid(object) || if_round(object);
}

static int if_fronted(const void *object)
{
    return if_round(object) || type_of(object) == OBJECT_SPRITE;
}

static int if_stairs(const void *object)
{
    return type_of(object) == OBJECT_STAIRS;
}

static int if_sided(const void *object)
{
    return if_round(object) && !if_stairs(object) && type_of(object) != OBJECT_WEDGE;
}

static int if_instance(const void *object)
{
    return type_of(object) == OBJECT_INSTANCE;
}

static int instance_values(const void *object)
{
    return AXIS_COUNT * if_instance(object);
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

static int if_it_wears(const void *object)
{
    return shape_of(type_of(object))->body && type_of(object) != OBJECT_LINE;
}

static bool is_shape(const void *object)
{
    return shape_of(type_of(object))->body;
}

static int if_shape(const void *object)
{
    return is_shape(object);
}

#define GREY(depth) RAMP_SHADE(RAMP_GREY, depth)

static const Field object_fields[] = {
    { KEY("id", 1), ROW_NUMBER(Object, id, 0, MOST_ID), .label = "Number", .required = field_always },
    { KEY("type", 1), ROW_CHOICE(Object, type, object_type_names), .label = "Type", .required = field_always,
      .old_max = OBJECT_GROUP, .choice_needs = type_needs },
    { KEY("name", 1), ROW_NAME(Object, name), .label = "Name" },
    { KEY("towards", 1), ROW_CHOICE(Object, towards, direction_names), .label = "Points towards",
      .initial = { PLUS_Y }, .used = if_pointing },
    { KEY("front", 2), ROW_CHOICE(Object, front, direction_names), .label = "Front",
      .hint = "The way that it climbs or looks, or is walked through", .initial = { PLUS_Z },
      .timeless = true, .used = if_fronted },
    { KEY("of", 2), ROW_NUMBER(Object, of, 0, MOST_ID), .label = "Shows object", .used = if_instance,
      .required = field_always },
    { KEY("from", 2), ROW_NUMBER(Object, from, 0, UINT8_MAX), .label = "From area", .hint = "0 is its own",
      .used = if_instance },
    { KEY("move", 2), ROW_NUMBERS(Object, move, 3, INT16_MIN, INT16_MAX), .label = "Moved by",
      .used = instance_values },
    { KEY("pos", 1), ROW_NUMBERS(Object, pos, 3, INT16_MIN, INT16_MAX), .label = "Position",
      .used = box_values, .required = field_always },
    { KEY("size", 1), ROW_NUMBERS(Object, size, 3, 0, INT16_MAX), .label = "Size", .used = box_values,
      .required = is_shape },
    { KEY("rot", 2), ROW_NUMBERS(Object, rot, 3, -360, 360), .label = "Turn",
      .hint = "Pitch, yaw and roll, in degrees", .needs = FEATURE_TURNING },
    { KEY("pivot", 2), ROW_NUMBERS(Object, pivot, 3, INT16_MIN, INT16_MAX), .label = "Pivot",
      .hint = "The point that it turns about", .initial = { OWN_MIDDLE, OWN_MIDDLE, OWN_MIDDLE },
      .timeless = true, .needs = FEATURE_TURNING },
    { KEY("scale", 2), ROW_NUMBERS(Object, scale, 3, 1, MOST_PERCENT), .label = "Scale", .hint = "In percent",
      .initial = { FULL_SCALE, FULL_SCALE, FULL_SCALE }, .timeless = true, .spreads = true,
      .used = instance_values },
    { KEY("sides", 2), ROW_NUMBER(Object, sides, 3, MOST_SIDES), .label = "Sides", .initial = { 12 },
      .timeless = true, .used = if_sided },
    { KEY("steps", 2), ROW_NUMBER(Object, steps, 1, MOST_STEPS), .label = "Steps", .initial = { 4 },
      .timeless = true, .used = if_stairs },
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
    { KEY("yields", 2), ROW_FLAG(Object, yields), .label = "Lets animators by",
      .hint = "Only the player bumps into it", .used = unless_sensor, .needs = FEATURE_STORY },
    { KEY("passable", 2), ROW_FLAG(Object, passable), .label = "Walked through",
      .hint = "Nothing bumps into it, as with grass or smoke", .used = if_shape, .needs = FEATURE_STORY },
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
    { KEY("wears", 2), ROW_LIST(Object, skins, skin_record, MOST_FACES + 1), .inner = true,
      .used = if_it_wears, .needs = FEATURE_PICTURES },
    { KEY("fcl", 1), ROW_TEXT(Object, fcl, MOST_SCRIPT_BYTES), .label = "Condition",
      .needs = FEATURE_OBJECT_CONDITIONS },
};

static bool check_object(const void *object, Error *err)
{
    return object_check_skins(object, err);
}

const RecordType object_record = { COMMENTED_RECORD_OF(Object, "object", object_fields), .numbered = true,
                                   .check = check_object };

Object object_blank(ObjectType type, int32_t id)
{
    Object object;
    record_init(&object_record, &object);
    object.id = id;
    object.type = type;
    return object;
}

Direction object_front(const Object *round)
{
    Axis upright = direction_axis(round->towards);
    return direction_axis(round->front) != upright ? round->front : upright != AXIS_Z ? PLUS_Z : PLUS_Y;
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
