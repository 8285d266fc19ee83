/* A group or an instance turns about the middle of what it holds or shows, as that stands within it. So
 * finding one turn may need others first. */
#include "family.h"

static const Member nobody = { 0 };

static bool extent_of(Standings *standings, Member member, Box *box);

static Vec3 pivot_of(const Object *object, Box box)
{
    Vec3 pivot = vec3_add(box.min, box.max);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (object->pivot.axis[axis] != OWN_MIDDLE)
            pivot.axis[axis] = object->pivot.axis[axis] * PIVOT_PARTS;
    return pivot;
}

static bool is_scaled(const Object *object)
{
    return object->type == OBJECT_INSTANCE &&
           !vec3_equal(object->scale, vec3(FULL_SCALE, FULL_SCALE, FULL_SCALE));
}

static bool turns_about_its_middle(const Object *object)
{
    Vec3 pivot = object->pivot;
    return (object_is_turned(object) || is_scaled(object)) &&
           (pivot.x == OWN_MIDDLE || pivot.y == OWN_MIDDLE || pivot.z == OWN_MIDDLE);
}

static Affine own_affine(const Object *object, Box box)
{
    Affine own = affine_turn(vec3_scale(object->rot, DEGREE));
    if (is_scaled(object)) {
        Affine scaling = affine_scaling(object->scale);
        own = affine_then(&scaling, &own);
    }
    own = affine_about(&own, pivot_of(object, box), PIVOT_PARTS);
    return object->type == OBJECT_INSTANCE ? affine_shifted(&own, object->move, 1) : own;
}

static bool go_deeper(Standings *standings)
{
    bool room = standings->depth < 4 * MOST_NESTING;
    standings->depth += room;
    return room;
}

/* Two turned groups may each hold an instance of a part of the other. The one that is asked for first then
 * counts as unturned in finding the other's middle. */
static const Affine *holder_affine(Standings *standings, Member member)
{
    Notes *notes = member_notes(member);
    const Object *object = member_object(member);
    if (notes->finding_own)
        return &affine_none;
    if (!notes->has_own) {
        Box box = { 0 };
        notes->finding_own = true;
        if (turns_about_its_middle(object))
            extent_of(standings, member, &box);
        notes->finding_own = false;
        notes->own = own_affine(object, box);
        notes->has_own = true;
    }
    return &notes->own;
}

static bool is_or_is_under(Member anchor, Member group)
{
    for (int steps = 0; anchor.family == group.family && anchor.index != NO_GROUP && steps <= MOST_NESTING;
         steps++) {
        if (anchor.index == group.index)
            return true;
        anchor.index = member_turner(anchor);
    }
    return false;
}

/* Returns whether there is anything to apply, given whether there was. */
static bool apply_ancestors(Standings *standings, Member member, Member anchor, Affine *affine, bool any)
{
    for (int steps = 0; steps < MOST_NESTING; steps++) {
        member.index = member_turner(member);
        if (member.index == NO_GROUP || is_or_is_under(anchor, member))
            break;
        const Affine *turn = holder_affine(standings, member);
        *affine = any ? affine_then(affine, turn) : *turn;
        any = true;
    }
    return any;
}

bool member_affine(Standings *standings, Member member, Member anchor, Affine *affine)
{
    const Object *object = member_object(member);
    bool any = object->type == OBJECT_INSTANCE || object_is_turned(object);
    if (any)
        *affine = shape_of(object->type)->holder ? *holder_affine(standings, member)
                                                 : own_affine(object, object_box(object));
    return apply_ancestors(standings, member, anchor, affine, any);
}

/* Returns the index of the nearest turned ancestor that the anchor is or has, or NO_GROUP. */
static int shared_turner(Member member, Member anchor)
{
    do
        member.index = member_turner(member);
    while (member.index != NO_GROUP && !is_or_is_under(anchor, member));
    return member.index;
}

bool shown_affine(Standings *standings, Member part, Member source, Member instance, Affine *affine)
{
    if (!source.family || shared_turner(source, instance) == shared_turner(part, instance))
        return member_affine(standings, part, instance, affine);
    source.index = shared_turner(source, instance);
    Affine shared = *affine = affine_none;
    if (source.index != NO_GROUP)
        member_affine(standings, source, nobody, &shared);
    shared = affine_inverse(&shared);
    member_affine(standings, part, nobody, affine);
    *affine = affine_then(affine, &shared);
    return true;
}

static bool bounds_of(Standings *standings, Family *family, const Numbers *indices, Member source,
                      Member anchor, Box *bounds)
{
    bool found = false;
    ARRAY_EACH (const int32_t, index, indices) {
        Member part = { family, *index };
        Affine affine;
        Box box;
        if (member_object(part)->type == OBJECT_GROUP || !extent_of(standings, part, &box))
            continue;
        if (member_may_be_turned(part) && shown_affine(standings, part, source, anchor, &affine))
            box = affine_bounds(&affine, box, 1);
        *bounds = found ? box_union(*bounds, box) : box;
        found = true;
    }
    return found;
}

static bool extent_of(Standings *standings, Member member, Box *box)
{
    const Object *object = member_object(member);
    if (!shape_of(object->type)->holder) {
        *box = object_box(object);
        return true;
    }
    Notes *notes = member_notes(member);
    Member shown = object->type == OBJECT_GROUP ? member : member_source(standings, member);
    if (!notes->measured && shown.family && go_deeper(standings)) {
        notes->measured = true;
        notes->has_box = bounds_of(standings, shown.family, member_within(shown),
                                   object->type == OBJECT_GROUP ? nobody : shown, member, &notes->box);
        standings->depth--;
    }
    *box = notes->box;
    return notes->has_box;
}

Standing standing_of(Standings *standings, const Area *area, int index)
{
    Member member = { family_of(standings, area), index };
    Standing standing = { .outer = affine_none, .whole = affine_none };
    if (member_may_be_turned(member)) {
        member_affine(standings, member, nobody, &standing.whole);
        apply_ancestors(standings, member, nobody, &standing.outer, false);
    }
    standing.empty = !extent_of(standings, member, &standing.box);
    standing.pivot = pivot_of(member_object(member), standing.box);
    return standing;
}

bool standing_bounds(Standings *standings, const Area *area, const Numbers *indices, Box *bounds)
{
    return bounds_of(standings, family_of(standings, area), indices, nobody, nobody, bounds);
}
