#include "poise.h"

#include "vrstudio/world/group.h"

#include <string.h>

bool turn_is_none(const Affine *turn)
{
    return memcmp(turn, &affine_none, sizeof *turn) == 0;
}

bool turns_agree(const Affine *a, const Affine *b)
{
    bool agree = memcmp(&a->forth, &b->forth, sizeof a->forth) == 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        agree &= llabs(a->shift[axis] - b->shift[axis]) < 2 * (int64_t)AFFINE_ONE;
    return agree;
}

void object_take_turn(Object *object, const Affine *turn)
{
    Vec3 middle = vec3_scale(vec3_add(vec3_scale(object->pos, 2), object->size), FINE / 2);
    object->pos = vec3_add(object->pos, fine_to_units(vec3_sub(affine_apply(turn, middle, FINE), middle)));
    object->rot = turn_as_rot(turn);
}

Poise poise_of(Standings *standings, const Area *area, int index)
{
    const Object *object = &area->objects.items[index];
    Standing standing = standing_of(standings, area, index);
    Poise poise = { standing.box, vec3_scale(standing.pivot, FINE / PIVOT_PARTS), .outer = standing.outer,
                    .empty = standing.empty };
    if (object->type == OBJECT_INSTANCE) {
        Affine scaling = affine_scaling(object->scale);
        scaling = affine_about(&scaling, poise.pivot, FINE);
        scaling = affine_shifted(&scaling, object->move, 1);
        poise.box =
            (Box){ affine_apply(&scaling, poise.box.min, 1), affine_apply(&scaling, poise.box.max, 1) };
        poise.pivot = vec3_add(poise.pivot, vec3_scale(object->move, FINE));
    }
    if (!object_is_turned(object)) {
        poise.own = affine_none;
        poise.whole = poise.outer;
        return poise;
    }
    poise.own = rot_as_turn(object->rot);
    poise.own = affine_about(&poise.own, poise.pivot, FINE);
    poise.whole = affine_then(&poise.own, &poise.outer);
    return poise;
}

Poise poise_at(const World *world, RecordRef ref)
{
    Standings *standings = standings_new(world);
    Poise poise = poise_of(standings, world_area(world, ref.area), ref.index);
    standings_free(standings);
    return poise;
}

Affine poise_axes(const Poise *poise, Vec3 rot)
{
    Affine own = rot_as_turn(rot);
    own = affine_about(&own, poise->pivot, FINE);
    return affine_then(&own, &poise->outer);
}

Box box_seen_from(const Affine *frame, Box box, const Affine *turn)
{
    Affine inward = affine_inverse(frame ? frame : &affine_none);
    inward = affine_then(turn ? turn : &affine_none, &inward);
    box = affine_bounds(&inward, (Box){ fine_from_units(box.min), fine_from_units(box.max) }, FINE);
    return (Box){ fine_to_units(box.min), fine_to_units(box.max) };
}

/* They are apart if they look so along the axes of either. Turned things that were built flush may be a unit
 * into each other. */
bool box_meets_occupant(const Affine *frame, Box box, const Occupant *occupant)
{
    Box other = box_at(occupant->pos, occupant->object->size);
    if (!occupant->turn && (!frame || turn_is_none(frame)))
        return box_overlaps(box, other);
    return box_overlaps(box_widened(box, -1), box_seen_from(frame, other, occupant->turn)) &&
           box_overlaps(box_widened(box_seen_from(occupant->turn, box, frame), -1), other);
}

/* Finds the frame of the turned group that they are all in, or that one of them alone has. */
static bool find_turned_frame(Standings *standings, const Area *area, const Numbers *ids, OwnFrame *frame)
{
    ObjectIndex index = { 0 }; /* the first object nearly always settles it */
    bool found = false, shared = true;
    for (int i = 0; i < ids->count && shared; i++) {
        if (i == 1)
            index = object_index_new(area);
        const Object *object =
            i ? object_index_find(&index, ids->items[i]) : area_object(area, ids->items[i]);
        Poise poise = poise_of(standings, area, (int)(object - area->objects.items));
        if (poise.empty)
            continue;
        const Affine *turn = ids->count == 1 ? &poise.whole : &poise.outer;
        Box box = ids->count == 1 ? poise.box : affine_bounds(&poise.own, poise.box, 1);
        shared = ids->count == 1 || (!turn_is_none(turn) && (!found || turns_agree(turn, &frame->turn)));
        frame->box = found ? box_union(frame->box, box) : box;
        frame->turn = *turn;
        found = true;
    }
    object_index_free(&index);
    return found && shared;
}

bool objects_frame(const World *world, const Area *area, const Numbers *ids, OwnFrame *frame)
{
    Standings *standings = standings_new(world);
    frame->owner = ids->count == 1 ? ids->items[0] : -1;
    bool found = find_turned_frame(standings, area, ids, frame);
    if (!found) {
        Numbers indices = group_expand(area, ids);
        frame->turn = affine_none;
        found = standing_bounds(standings, area, &indices, &frame->box);
        ARRAY_FREE(&indices);
    }
    standings_free(standings);
    return found;
}

bool pivot_is_loose(const Object *object)
{
    return object->pivot.x == OWN_MIDDLE || object->pivot.y == OWN_MIDDLE || object->pivot.z == OWN_MIDDLE;
}

Vec3 box_foot(Box box)
{
    return vec3(box_centre(box).x, box.min.y, box_centre(box).z);
}

static bool needs_pin(const Object *object)
{
    return object->type == OBJECT_GROUP && object_is_turned(object) && pivot_is_loose(object);
}

void pivots_pin(Edit *edit, int32_t area_id, const Numbers *indices)
{
    const Area *area = world_area(edit->world, area_id);
    bool any = false;
    ARRAY_EACH (const Object, object, &area->objects)
        any |= needs_pin(object);
    if (!any)
        return;
    Numbers parents = group_parents(area);
    Standings *standings = standings_new(edit->world);
    ARRAY_EACH (const int32_t, index, indices)
        for (int at = *index; at != NO_GROUP; at = parents.items[at])
            if (needs_pin(&area->objects.items[at])) {
                Vec3 pivot = fine_to_units(poise_of(standings, area, at).pivot);
                ((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, area_id, at }))->pivot = pivot;
            }
    standings_free(standings);
    ARRAY_FREE(&parents);
}
