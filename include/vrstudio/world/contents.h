/* contents.h: what is in an area. All that draws, picks, exports, checks or plays an area asks here. */
#pragma once

#include "vrstudio/world/standing.h"

enum { NO_INSTANCE = -1 };

/* An object as it stands in an area, or a copy of one that an instance shows there. A corner of its shape is
 * at pos + corner, taken through `turn` if there is one. */
typedef struct {
    RecordRef ref;        /* who it is: a record of this area, or of GLOBALS_AREA; for a copy, the instance */
    const Object *object; /* its shape, borrowed until the world next changes */
    const Affine *turn;   /* NULL if it is square to the axes and not scaled; the Contents' own */
    Vec3 pos;
    int32_t home;     /* the id of the area that `object` is in */
    int32_t shown_by; /* of a copy: the index in the Contents of the nearest instance; or else NO_INSTANCE */
    bool invisible;   /* at the start of a game */
} Occupant;

/* It has the members of an ARRAY, for ARRAY_EACH. */
typedef struct {
    Occupant *items;
    int count, capacity;
    ARRAY(Affine) turns;
} Contents;

/* Returns the area's own objects in their order, and then each global that it lists and that exists, once.
 * Of two with one id, a script means the first. After an instance come its copies of its source and of all
 * within that. They are as visible as the instance, but for the hidden parts of a source that is not. */
Contents area_contents(const World *world, const Area *area);
/* As area_contents, but of only the area's objects at those indices. */
Contents contents_at(const World *world, const Area *area, const Numbers *indices);
/* Releases the list and leaves it empty. */
void contents_free(Contents *contents);

/* Returns the box round its own box, as that stands. */
static inline Box occupant_box(const Occupant *occupant)
{
    Box box = box_at(occupant->pos, occupant->object->size);
    return occupant->turn ? affine_bounds(occupant->turn, box, 1) : box;
}

/* Returns where a corner of its shape is, in so many parts to a world unit. */
static inline Vec3 occupant_point(const Occupant *occupant, Vec3 corner, int32_t parts)
{
    Vec3 point = vec3_scale(vec3_add(occupant->pos, corner), parts);
    return occupant->turn ? affine_apply(occupant->turn, point, parts) : point;
}

/* Whether it is something built that is there at the start of a game. */
static inline bool occupant_stands(const Occupant *occupant)
{
    return shape_of(occupant->object->type)->body && !occupant->invisible;
}

/* Whether it stands, and cannot be walked through. */
static inline bool occupant_blocks(const Occupant *occupant)
{
    return occupant_stands(occupant) && !occupant->object->passable;
}

/* Makes *plain an unturned object that looks as the occupant does, to the nearest unit; false unless that is
 * turned by quarters only. It borrows all that the occupant's object owns. */
bool occupant_squared(const Occupant *occupant, Object *plain);
