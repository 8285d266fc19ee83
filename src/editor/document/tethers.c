#include "tethers.h"

#include "vrstudio/world/contents.h"
#include "vrstudio/world/group.h"

/* An instance of an instance can settle only after that has, and each has three things to settle. */
enum { MOST_ROUNDS = 3 * (MOST_NESTING + 1) };

typedef struct {
    Bearing bearing;
    Affine outer;
    Box shown;
    bool empty;
} Reading;

/* Returns one for each index, for the caller to free. */
static Reading *take_readings(const World *world, const Area *area, const Numbers *indices)
{
    Reading *readings = memory_new((size_t)(indices->count + 1) * sizeof *readings);
    Standings *standings = standings_new(world);
    for (int i = 0; i < indices->count; i++) {
        Poise poise = poise_of(standings, area, indices->items[i]);
        readings[i] = (Reading){ { affine_apply(&poise.outer, poise.pivot, FINE), .turn = affine_none },
                                 poise.outer,
                                 standing_of(standings, area, indices->items[i]).box,
                                 .empty = true };
    }
    standings_free(standings);
    Contents contents = contents_at(world, area, indices);
    int at = -1;
    ARRAY_EACH (const Occupant, occupant, &contents) {
        at += occupant->shown_by == NO_INSTANCE;
        if (at < 0 || !readings[at].empty || shape_of(occupant->object->type)->holder)
            continue;
        Vec3 ends = vec3_add(occupant_point(occupant, vec3(0, 0, 0), FINE),
                             occupant_point(occupant, occupant->object->size, FINE));
        readings[at].bearing.witness = vec3(ends.x / 2, ends.y / 2, ends.z / 2);
        readings[at].bearing.turn = occupant->turn ? *occupant->turn : affine_none;
        readings[at].empty = false;
    }
    contents_free(&contents);
    return readings;
}

Bearing bearing_moved(const Bearing *bearing, const Affine *motion)
{
    return (Bearing){ affine_apply(motion, bearing->pivot, FINE),
                      affine_apply(motion, bearing->witness, FINE), affine_then(&bearing->turn, motion) };
}

Bearings bearings_at(const World *world, const Area *area, const Numbers *indices)
{
    Reading *readings = take_readings(world, area, indices);
    Bearings bearings = { 0 };
    for (int i = 0; i < indices->count; i++)
        ARRAY_PUSH(&bearings, readings[i].bearing);
    free(readings);
    return bearings;
}

typedef struct {
    const Area *area;
    const Fate *fates;
    ObjectIndex index;
} Upheaval;

static void tie_in_area(Edit *edit, const Upheaval *upheaval, const Area *area, Tethers *tethers)
{
    Numbers indices = { 0 }, touched = { 0 };
    int first = tethers->count;
    for (int i = 0; i < area->objects.count; i++) {
        const Object *object = &area->objects.items[i];
        bool carried = area == upheaval->area && upheaval->fates[i] != FATE_STAYS;
        bool is_instance = object->type == OBJECT_INSTANCE;
        const Object *source = is_instance && (object->from ? object->from : area->id) == upheaval->area->id
                                   ? object_index_find(&upheaval->index, object->of)
                                   : NULL;
        Fate fate = source ? upheaval->fates[source - upheaval->area->objects.items] : FATE_STAYS;
        if (carried || fate == FATE_CARRIED)
            ARRAY_PUSH(&touched, i);
        if (is_instance && (carried || fate == FATE_CARRIED)) {
            ARRAY_PUSH(&indices, i);
            ARRAY_PUSH(tethers, (Tether){ area->id, object->id, i, carried, fate != FATE_STAYS,
                                          .pivot = object->pivot });
        }
    }
    if (touched.count)
        pivots_pin(edit, area->id, &touched);
    Reading *readings = indices.count ? take_readings(edit->world, area, &indices) : NULL;
    for (int i = 0; i < indices.count; i++) {
        tethers->items[first + i].goal = readings[i].bearing;
        tethers->items[first + i].shown = readings[i].shown;
    }
    free(readings);
    ARRAY_FREE(&indices);
    ARRAY_FREE(&touched);
}

Tethers tethers_tie(Edit *edit, int32_t area, const Fate *fates)
{
    Tethers tethers = { 0 };
    const Area *changed = world_area(edit->world, area);
    Upheaval upheaval = { changed, fates, object_index_new(changed) };
    ARRAY_EACH (const Area, each, &edit->world->areas)
        tie_in_area(edit, &upheaval, each, &tethers);
    object_index_free(&upheaval.index);
    return tethers;
}

static Vec3 wanted_rot(const Object *instance, const Tether *tether, const Reading *now)
{
    Affine own = rot_as_turn(instance->rot), inward = affine_inverse(&now->outer);
    Affine undo = affine_inverse(&now->bearing.turn);
    Affine turn = affine_then(&own, &now->outer);
    turn = affine_then(&turn, &undo);
    turn = affine_then(&turn, &tether->goal.turn);
    turn = affine_then(&turn, &inward);
    Vec3 rot = turn_as_rot(&turn);
    return vec3_equal(rot, turn_as_rot(&own)) ? instance->rot : rot;
}

static Vec3 wanted_pivot(const Tether *tether, Box shown)
{
    Vec3 pivot = tether->pivot, was = box_size(tether->shown), is = box_size(shown);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t along = pivot.axis[axis] - tether->shown.min.axis[axis];
        if (pivot.axis[axis] != OWN_MIDDLE)
            pivot.axis[axis] =
                shown.min.axis[axis] +
                (int32_t)(was.axis[axis] ? round_div(along * is.axis[axis], was.axis[axis]) : along);
    }
    return pivot;
}

/* Mends the first thing that is wrong, since that changes the others. Returns whether there was one. */
static bool pull(Edit *edit, RecordRef ref, const Tether *tether, const Reading *now)
{
    const Object *instance = ref_record(edit->world, ref);
    Vec3 rot = tether->hold == HOLD_WITNESS_AND_TURN ? wanted_rot(instance, tether, now) : instance->rot;
    Vec3 pivot = wanted_pivot(tether, now->shown);
    Vec3 gap = tether->hold == HOLD_PIVOT ? vec3_sub(tether->goal.pivot, now->bearing.pivot)
                                          : vec3_sub(tether->goal.witness, now->bearing.witness);
    gap = matrix_apply(&now->outer.back, gap);
    bool turned = vec3_equal(rot, instance->rot), pivoted = vec3_equal(pivot, instance->pivot);
    if (now->empty || (turned && pivoted && max32(abs(gap.x), max32(abs(gap.y), abs(gap.z))) <= FINE / 2 + 1))
        return false;
    Object *changed = edit_change(edit, ref);
    changed->rot = rot;
    changed->pivot = pivot;
    if (turned && pivoted)
        changed->move = vec3_add(changed->move, fine_to_units(gap));
    return true;
}

static bool pull_in_area(Edit *edit, const Area *area, const Tethers *tethers)
{
    Numbers indices = { 0 }, which = { 0 };
    ObjectIndex index = object_index_new(area);
    for (int i = 0; i < tethers->count; i++) {
        const Tether *tether = &tethers->items[i];
        const Object *instance = tether->area == area->id ? object_index_find(&index, tether->id) : NULL;
        if (instance) {
            ARRAY_PUSH(&indices, (int32_t)(instance - area->objects.items));
            ARRAY_PUSH(&which, i);
        }
    }
    object_index_free(&index);
    Reading *readings = take_readings(edit->world, area, &indices);
    bool any = false;
    for (int i = 0; i < indices.count; i++)
        any |= pull(edit, (RecordRef){ RECORD_OBJECT, area->id, indices.items[i] },
                    &tethers->items[which.items[i]], &readings[i]);
    free(readings);
    ARRAY_FREE(&indices);
    ARRAY_FREE(&which);
    return any;
}

void tethers_pull(Edit *edit, Tethers *tethers)
{
    bool unsettled = true;
    for (int round = 0; unsettled && round < MOST_ROUNDS; round++) {
        unsettled = false;
        for (int i = 0; i < tethers->count; i++)
            if (i == 0 || tethers->items[i].area != tethers->items[i - 1].area)
                unsettled |= pull_in_area(edit, world_area(edit->world, tethers->items[i].area), tethers);
    }
    ARRAY_FREE(tethers);
}
