/* object.h: the shapes, sensors and groups that an area is built from. Distances are world units. */
#pragma once

#include "vrstudio/base/geometry.h"
#include "vrstudio/world/skin.h"

enum {
    NAME_SIZE = 96, /* bytes in a name, with its closing zero */
    HINT_BYTES = 64,
    SIGN_BYTES = 200,
    MOST_SCRIPT_BYTES = 1 << 20,
    MOST_OBJECTS = 16000, /* in one area */
    MOST_FACES = 6,
    MOST_POINTS = 6,
    MOST_SIDES = 32,
    MOST_STEPS = 64,
    MOST_PERCENT = 10000,   /* percent */
    OWN_MIDDLE = INT16_MIN, /* as a pivot */
};

typedef enum {
    OBJECT_CUBOID,
    OBJECT_PYRAMID,
    OBJECT_RECTANGLE,
    OBJECT_LINE,
    OBJECT_TRIANGLE,
    OBJECT_QUADRILATERAL,
    OBJECT_PENTAGON,
    OBJECT_HEXAGON,
    OBJECT_SENSOR,
    OBJECT_GROUP,
    OBJECT_CYLINDER,
    OBJECT_CONE,
    OBJECT_SPHERE,
    OBJECT_DOME,
    OBJECT_WEDGE,
    OBJECT_STAIRS,
    OBJECT_ARCH,
    OBJECT_INSTANCE,
    OBJECT_SPRITE, /* as wide as its box is along X or Z, whichever is more; see face_map.h */
    OBJECT_TYPE_COUNT
} ObjectType;

typedef enum { SENSOR_SENSES, SENSOR_SHOOTS } SensorEffect;

/* A pyramid's slopes are faces 0 to 3; see pyramid_slope. */
enum { PYRAMID_SLOPES = 4, PYRAMID_BASE = 4, PYRAMID_TOP = 5 };
/* The shades of a round shape, of which it may have only the first one or two. */
enum { ROUND_SIDES, ROUND_BASE, ROUND_TOP };

typedef struct {
    int32_t id;
    ObjectType type;
    Vec3 pos, size;             /* of its box, before it is turned; a group or an instance has neither */
    Vec3 rot;                   /* pitch, yaw and roll in degrees, as an entrance's */
    Vec3 pivot;                 /* a point of the area; OWN_MIDDLE on an axis means the middle of its box */
    uint8_t shades[MOST_FACES]; /* 0 is solid but not drawn. A sensor's are its dot and its beam */
    Skins skins;                /* most have none */
    bool invisible;             /* at the start of a game */
    bool moveable;
    bool fogless;  /* keeps its colours in any fog or light */
    bool yields;   /* animators pass through it */
    bool passable; /* everything does */

    Numbers members; /* group: ids in the same area */

    int32_t of, from; /* instance: the id of its source, and of that one's area or 0 for its own */
    Vec3 scale, move; /* instance: in percent, before it is turned; and after */

    int32_t sides, steps; /* round shape; stairs */
    Direction front;      /* round shape or sprite: see object_front */

    Direction towards; /* pyramid or round shape: from its base to its top */
    int32_t tip[4];    /* pyramid: its top is a1, b1, a2, b2 from pos, on the axes of pyramid_axis */

    Vec3 points[MOST_POINTS]; /* line or polygon: from pos */

    int32_t range;       /* sensor */
    int32_t speed;       /* sensor: ticks between its acts */
    uint8_t directions;  /* sensor: bit 1 << Direction for each side that it watches */
    SensorEffect effect; /* sensor */

    char *fcl; /* its condition as typed, or NULL */
    char name[NAME_SIZE];
    char hint[HINT_BYTES]; /* shown to a player who aims at it within reach */

    char text[SIGN_BYTES]; /* sign: the words on both its sides */
    uint8_t ink;           /* sign: their shade; 0 is palette entry 0 */
    uint8_t top;           /* sign: 0, or 1 + a Direction; see sign_top */

    Bytes comments;
} Object;

extern const RecordType object_record;
extern const char *const object_type_names[OBJECT_TYPE_COUNT];
extern const char *const direction_names[DIRECTION_COUNT];

/* Returns an object with every default, in no place and of no size. It owns nothing. */
Object object_blank(ObjectType type, int32_t id);

static inline Box object_box(const Object *object)
{
    return box_at(object->pos, object->size);
}

static inline bool object_is_turned(const Object *object)
{
    return object->rot.x || object->rot.y || object->rot.z;
}

/* Returns the way that a wedge or stairs climb, that an arch is walked through, that a sprite looks, or that
 * the first corner of another round shape points: as it says if that is across its upright, or else +Z, or
 * else +Y. */
Direction object_front(const Object *round);
/* Returns the axis that a rectangle looks along. */
Axis rectangle_axis(const Object *object);
/* Whether it is a rectangle or quadrilateral, which can carry words. */
static inline bool object_takes_words(const Object *object)
{
    return object->type == OBJECT_RECTANGLE || object->type == OBJECT_QUADRILATERAL;
}

/* Returns the way that the tops of a sign's letters point: as it says if it can, or else up, or else +Z. */
Direction sign_top(const Object *sign);
/* Returns axis a (which is 0) or b (1) of a pyramid's tip. */
Axis pyramid_axis(Direction towards, int which);
/* Returns the side of the box on which the base edge of slope 0 to 3 lies. */
Direction pyramid_slope(Direction towards, int face);
