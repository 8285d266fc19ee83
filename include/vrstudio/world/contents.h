/* contents.h: what is in an area. All that draws, picks, exports, checks or plays an area asks here. */
#pragma once

#include "vrstudio/world/record_ref.h"

/* An object as it stands in an area. */
typedef struct {
    RecordRef ref;        /* who it is: a record of this area, or of GLOBALS_AREA */
    const Object *object; /* its shape, borrowed until the world next changes */
    Vec3 pos;             /* where that shape is */
} Occupant;

typedef ARRAY(Occupant) Contents;

/* Returns the area's own objects in their order, and then each global that it lists and that exists, once.
 * Of two with one id, a script means the first. Release the list with ARRAY_FREE. */
Contents area_contents(const World *world, const Area *area);

static inline Box occupant_box(const Occupant *occupant)
{
    return box_at(occupant->pos, occupant->object->size);
}

/* Whether it is something built that is there at the start of a game. */
static inline bool occupant_stands(const Occupant *occupant)
{
    return shape_of(occupant->object->type)->body && !occupant->object->invisible;
}
