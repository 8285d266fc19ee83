/* family.h: who holds, turns and shows whom in each area of a world: the inside of Standings. */
#pragma once

#include "vrstudio/world/group.h"
#include "vrstudio/world/standing.h"

/* What has been worked out about one object. */
typedef struct {
    Numbers within; /* the indices of itself and all that it holds, rising */
    Box box;
    bool measured, has_box;
    Affine own;
    bool has_own, finding_own;
    int32_t copies, nesting; /* of an instance; see standings_check */
    bool counted, counting;
} Notes;

typedef struct {
    const Area *area;
    GroupWalk *walk; /* NULL until it is needed */
    Numbers turners; /* by index: the nearest ancestor that is turned, or NO_GROUP; empty if none is */
    ARRAY(Notes *) notes;
} Family;

typedef struct {
    Family *family; /* NULL if there is no such object */
    int index;
} Member;

struct Standings {
    const World *world;
    ARRAY(Family *) families;
    int depth; /* of the boxes that are being found, each for the one before */
};

static inline const Object *member_object(Member member)
{
    return &member.family->area->objects.items[member.index];
}

/* False of most objects, and far quicker to ask than member_affine. */
static inline bool member_may_be_turned(Member member)
{
    const Object *object = member_object(member);
    return member.family->turners.count || object->type == OBJECT_INSTANCE || object_is_turned(object);
}

/* Returns the family of an area, which need not be one of the world's. */
Family *family_of(Standings *standings, const Area *area);
/* Returns the notes on an object, which last as long as the Standings. */
Notes *member_notes(Member member);
/* Returns the indices of the object and all within it, rising. */
const Numbers *member_within(Member member);
/* Returns the index of the nearest ancestor that is turned, or NO_GROUP. */
int member_turner(Member member);
/* Returns what an instance shows. */
Member member_source(Standings *standings, Member instance);

/* Finds what its own turn and its ancestors' do to an object, leaving out the ancestors that `anchor` is or
 * has; false if that is nothing. An anchor with no family leaves out none. */
bool member_affine(Standings *standings, Member member, Member anchor, Affine *affine);
/* As that, for a part of what an instance shows. It leaves out the ancestors that the instance shares with
 * its source, even of a part that has others, so the source is always shown in the shape that it has. */
bool shown_affine(Standings *standings, Member part, Member source, Member instance, Affine *affine);
