/* standing.h: how objects stand once their own turns, their groups' and an instance's scale have applied. */
#pragma once

#include "vrstudio/base/affine.h"
#include "vrstudio/world/record_ref.h"

enum {
    MOST_NESTING = 16,   /* of instances in instances; so too of turned groups in turned groups */
    MOST_SHOWN = 250000, /* of objects, shown by all the instances of a world */
    PIVOT_PARTS = 2,     /* to a world unit, since the middle of a box may be half of one */
};

typedef struct {
    Box box;      /* before it is turned; a group's or an instance's is round what it holds or shows */
    Vec3 pivot;   /* in PIVOT_PARTS */
    Affine outer; /* what its ancestors do to it */
    Affine whole; /* its own scale, turn and move, and then that */
    bool empty;   /* it holds or shows no shape, and its box means nothing */
} Standing;

/* Works out what it is asked, once. It is stale when the world changes. */
typedef struct Standings Standings;

/* Returns one for the caller to pass to standings_free. */
Standings *standings_new(const World *world);
/* Releases it; NULL is allowed. */
void standings_free(Standings *standings);
/* Returns how the object at that index of the area stands. */
Standing standing_of(Standings *standings, const Area *area, int index);
/* Finds the box round the objects at those indices as they stand; false if they have no shape. */
bool standing_bounds(Standings *standings, const Area *area, const Numbers *indices, Box *bounds);

/* Refers to what an instance in that area shows; the index is -1 if that is missing. */
RecordRef instance_source(const World *world, int32_t area, const Object *instance);
/* Checks that no instance shows itself, however indirectly, and that the limits above are kept. */
bool standings_check(const World *world, RecordRef *culprit, Error *err);
