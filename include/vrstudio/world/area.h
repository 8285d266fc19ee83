/* area.h: one room or region of a world, and what is in it. */
#pragma once

#include "vrstudio/world/shapes.h"
#include "vrstudio/world/track.h"

enum {
    AREA_SIZE = 8192,
    GRID = 64,
    GLOBALS_AREA = 255,     /* its objects appear in the areas that list them */
    MOST_CONDITIONS = 4000, /* in one list; so too entrances and animators */
    MOST_TUNES = 255,
    AREA_COLORS = 4,
    USUAL_COLOR = 255,
};

typedef struct {
    int32_t id;
    Vec3 pos;      /* of the feet */
    Vec3 rot;      /* pitch, yaw and roll, in degrees */
    uint8_t keeps; /* a bit for each of those six that stays as the player has it */
    char name[NAME_SIZE];
    int32_t with; /* the object or group of its area that it goes with, or 0 */
    Bytes comments;
} Entrance;

typedef struct {
    int32_t id;
    char *fcl;
    char name[NAME_SIZE];
    bool autostart; /* a game begins with it started */
    Vec3 rot;       /* of the axes that its commands go by, about the pivot of the first thing it includes */
    Bytes comments;
} Animator;

/* Known by its place in its list, counted from 1. */
typedef struct {
    char *fcl;
    char name[NAME_SIZE];
    Bytes comments;
} Condition;

typedef ARRAY(Condition) Conditions;

enum {
    FOG_MEASURE = 1000, /* a fog's density is the percentage that it hides at this distance */
    USUAL_LIGHT = 100,
    MOST_LIGHT = 400,
    WIDEST_PANORAMA = 2048,
    LARGEST_SKY_SIDE = 512,
};

typedef enum {
    SKY_PANORAMA,  /* goes once round from -Z by way of -X, with the horizon across its middle */
    SKY_SIX_SIDED, /* squares one below another, in the order of Direction */
} SkyShape;

typedef struct {
    int32_t id;
    char name[NAME_SIZE];
    int32_t scale;
    int32_t step; /* of the player; 0 means the usual one, see area_step */
    bool horizon;
    uint8_t sky, ground;
    uint8_t colors[AREA_COLORS]; /* the machine's, or USUAL_COLOR */
    SkyShape sky_shape;
    int32_t sky_width;
    Bytes sky_picture; /* rows of palette entries, or empty */
    uint8_t fog_color; /* a palette entry */
    int32_t fog_density;
    int32_t light;           /* percent, at the start of a game */
    int32_t far_limit;       /* nothing further ahead is seen; 0 means no limit */
    int32_t music;           /* the tune that starts when the player comes in, or 0 */
    Bytes palette, patterns; /* laid over the world's; see colors.h */
    Numbers globals;         /* ids of the objects of GLOBALS_AREA that appear here */
    ARRAY(Entrance) entrances;
    ARRAY(Object) objects; /* the order settles ties, and which condition runs first */
    ARRAY(Track) tracks;
    ARRAY(Animator) animators;
    Conditions conditions;
    Bytes comments;
} Area;

/* Finds an area's objects by id at once, for work that looks up many. Stale when the area changes. */
typedef struct {
    const Area *area;
    Numbers places; /* by id: index + 1, or 0 */
} ObjectIndex;

extern const RecordType area_record, entrance_record, animator_record, condition_record;

/* Returns the length of the player's step in this area. */
int32_t area_step(const Area *area);

/* Each returns the record with that id, borrowed until the area next changes, or NULL. */
const Object *area_object(const Area *area, int32_t id);
const Entrance *area_entrance(const Area *area, int32_t id);
const Animator *area_animator(const Area *area, int32_t id);

/* Returns an index of the area, for the caller to pass to object_index_free. */
ObjectIndex object_index_new(const Area *area);
/* Returns the object with that id, or NULL. */
const Object *object_index_find(const ObjectIndex *index, int32_t id);
/* Releases the index, and not its area. */
void object_index_free(ObjectIndex *index);
