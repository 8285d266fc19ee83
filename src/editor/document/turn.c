#include "turn.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/entrances.h"
#include "vrstudio/world/group.h"

static const Vec3 own_middle = { .axis = { OWN_MIDDLE, OWN_MIDDLE, OWN_MIDDLE } };

/* What an object is to be given, for it to stand in a new way. */
typedef struct {
    bool wanted;
    Vec3 rot, pivot;
    Vec3 step; /* for itself and all within it */
} Setting;

static Object *change_object(Edit *edit, const Area *area, int index)
{
    return edit_change(edit, (RecordRef){ RECORD_OBJECT, area->id, index });
}

/* Returns one for each object, for the caller to free. */
static Fate *fates_of(const Area *area, const Numbers *ids)
{
    Fate *fates = memory_new((size_t)(area->objects.count + 1) * sizeof *fates);
    Numbers indices = group_expand(area, ids);
    ARRAY_EACH (const int32_t, index, &indices)
        fates[*index] = FATE_CARRIED;
    ARRAY_FREE(&indices);
    return fates;
}

/* A group's pivot is fixed for as long as it is turned; see pivots_pin. */
static Vec3 pivot_for(const Object *object, const Poise *poise, Vec3 rot)
{
    if (object->type != OBJECT_GROUP || poise->empty)
        return object->pivot;
    if (!vec3_equal(rot, vec3(0, 0, 0)))
        return fine_to_units(poise->pivot);
    Vec3 middle = fine_to_units(vec3_scale(vec3_add(poise->box.min, poise->box.max), FINE / 2));
    return vec3_equal(object->pivot, middle) ? own_middle : object->pivot;
}

static Setting setting_for(const Object *object, const Poise *poise, const Affine *whole)
{
    Affine inward = affine_inverse(&poise->outer);
    Affine own = affine_then(whole, &inward);
    Setting setting = { true, .rot = turn_as_rot(&own) };
    setting.pivot = pivot_for(object, poise, setting.rot);
    Vec3 pivot = object->type == OBJECT_GROUP ? fine_from_units(fine_to_units(poise->pivot)) : poise->pivot;
    setting.step = fine_to_units(vec3_sub(affine_apply(&own, pivot, FINE), pivot));
    return setting;
}

/* Instances are left to their tethers. */
static void shift_object(Object *object, Vec3 step)
{
    if (object->type == OBJECT_INSTANCE)
        return;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        object->pivot.axis[axis] += object->pivot.axis[axis] == OWN_MIDDLE ? 0 : step.axis[axis];
    if (object->type != OBJECT_GROUP)
        object->pos = vec3_add(object->pos, step);
}

/* There is a setting for each object, and none that is wanted is within another. */
static void apply_settings(Edit *edit, const Area *area, const Numbers *parents, const Setting *settings)
{
    for (int i = 0; i < area->objects.count; i++) {
        int at = i;
        while (at != NO_GROUP && !settings[at].wanted)
            at = parents->items[at];
        if (at == NO_GROUP)
            continue;
        Object *object = change_object(edit, area, i);
        if (at == i) {
            object->rot = settings[i].rot;
            object->pivot = settings[i].pivot;
        }
        shift_object(object, settings[at].step);
    }
}

static void hold_fast(Tethers *tethers)
{
    ARRAY_EACH (Tether, tether, tethers)
        tether->hold = tether->source_carried ? HOLD_WITNESS_AND_TURN : HOLD_PIVOT;
}

void objects_set_angle(Edit *edit, int32_t area_id, const Numbers *ids, Axis which, int32_t degrees)
{
    const Area *area = world_area(edit->world, area_id);
    Courses courses = courses_note(edit->world, area_id, ids);
    Fate *fates = fates_of(area, ids);
    ObjectIndex index = object_index_new(area);
    ARRAY_EACH (const int32_t, id, ids)
        fates[object_index_find(&index, *id) - area->objects.items] = FATE_EDITED;
    object_index_free(&index);
    Tethers tethers = tethers_tie(edit, area_id, fates);
    int outsiders = 0;
    ARRAY_EACH (const Tether, tether, &tethers)
        if (!tether->carried)
            tethers.items[outsiders++] = *tether;
    tethers.count = outsiders;
    hold_fast(&tethers);
    Standings *standings = standings_new(edit->world);
    for (int i = 0; i < area->objects.count; i++) {
        if (fates[i] != FATE_EDITED)
            continue;
        Poise poise = poise_of(standings, area, i);
        Object *object = change_object(edit, area, i);
        object->rot.axis[which] = degrees;
        object->pivot = pivot_for(object, &poise, object->rot);
    }
    standings_free(standings);
    tethers_pull(edit, &tethers);
    courses_follow(edit, &courses, NULL);
    free(fates);
}

void objects_swing_each(Edit *edit, int32_t area_id, const Numbers *ids, const Affine *const *motions)
{
    const Area *area = world_area(edit->world, area_id);
    Courses courses = courses_note(edit->world, area_id, ids);
    Fate *fates = fates_of(area, ids);
    Tethers tethers = tethers_tie(edit, area_id, fates);
    Numbers parents = group_parents(area);
    Setting *settings = memory_new((size_t)(area->objects.count + 1) * sizeof *settings);
    Standings *standings = standings_new(edit->world);
    for (int i = 0; i < area->objects.count; i++) {
        if (!fates[i] || (parents.items[i] != NO_GROUP && fates[parents.items[i]]))
            continue;
        Poise poise = poise_of(standings, area, i);
        Affine whole = affine_then(&poise.whole, motions[i]);
        settings[i] = setting_for(&area->objects.items[i], &poise, &whole);
    }
    standings_free(standings);
    apply_settings(edit, area, &parents, settings);
    hold_fast(&tethers);
    ARRAY_EACH (Tether, tether, &tethers)
        if (tether->carried)
            tether->goal = bearing_moved(&tether->goal, motions[tether->index]);
    tethers_pull(edit, &tethers);
    courses_follow_each(edit, &courses, motions);
    ARRAY_FREE(&parents);
    free(settings);
    free(fates);
}

void objects_swing(Edit *edit, int32_t area, const Numbers *ids, const Affine *motion)
{
    ARRAY(const Affine *) motions = { 0 };
    ARRAY_RESIZE(&motions, ref_count(edit->world, RECORD_OBJECT, area) + 1);
    for (int i = 0; i < motions.count; i++)
        motions.items[i] = motion;
    objects_swing_each(edit, area, ids, motions.items);
    ARRAY_FREE(&motions);
}

void entrance_swing(Edit *edit, RecordRef ref, const Affine *motion)
{
    Vec3 far = world_bounds(edit->world).max;
    Entrance *entrance = edit_change(edit, ref);
    entrance_turn(entrance, motion);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        entrance->pos.axis[axis] = clamp32(entrance->pos.axis[axis], 0, far.axis[axis] - 1);
}

static void set_instance_pivot(Edit *edit, RecordRef ref, const Vec3 *pivot)
{
    Standings *standings = standings_new(edit->world);
    Standing standing = standing_of(standings, world_area(edit->world, ref.area), ref.index);
    standings_free(standings);
    Affine inward = affine_inverse(&standing.outer);
    Affine own = affine_then(&standing.whole, &inward);
    Vec3 point = pivot ? fine_from_units(affine_unapply(&own, *pivot, 1))
                       : vec3_scale(vec3_add(standing.box.min, standing.box.max), FINE / 2);
    Object *instance = edit_change(edit, ref);
    instance->pivot = pivot ? fine_to_units(point) : own_middle;
    instance->move = fine_to_units(vec3_sub(affine_apply(&own, point, FINE), point));
}

/* The box is shifted by just so much that turning it about the new point brings it back. */
static void set_plain_pivot(Edit *edit, RecordRef ref, const Vec3 *pivot)
{
    const Area *area = world_area(edit->world, ref.area);
    const Object *object = &area->objects.items[ref.index];
    Fate *fates = fates_of(area, &(Numbers){ &(int32_t){ object->id }, 1, 1 });
    Tethers tethers = tethers_tie(edit, ref.area, fates);
    Poise poise = poise_at(edit->world, ref);
    Vec3 middle = vec3_scale(vec3_add(poise.box.min, poise.box.max), FINE / 2);
    Vec3 point = pivot ? fine_from_units(*pivot) : affine_apply(&poise.own, middle, FINE);
    Vec3 step = fine_to_units(vec3_sub(point, affine_unapply(&poise.own, point, FINE)));
    for (int i = 0; i < area->objects.count; i++)
        if (fates[i])
            shift_object(change_object(edit, area, i), step);
    change_object(edit, area, ref.index)->pivot = pivot ? *pivot : own_middle;
    pivots_pin(edit, ref.area, &(Numbers){ &ref.index, 1, 1 });
    tethers_pull(edit, &tethers);
    free(fates);
}

void object_set_pivot(Edit *edit, RecordRef ref, const Vec3 *pivot)
{
    const Object *object = ref_record(edit->world, ref);
    Courses courses = courses_note(edit->world, ref.area, &(Numbers){ &(int32_t){ object->id }, 1, 1 });
    (object->type == OBJECT_INSTANCE ? set_instance_pivot : set_plain_pivot)(edit, ref, pivot);
    courses_follow(edit, &courses, &affine_none);
}

Regrouping regrouping_begin(Edit *edit, int32_t area_id)
{
    const Area *area = world_area(edit->world, area_id);
    Regrouping regrouping = { .area = area_id };
    bool any_turned = false;
    ARRAY_EACH (const Object, object, &area->objects)
        any_turned |= object->type == OBJECT_GROUP && object_is_turned(object);
    if (!any_turned)
        return regrouping;
    ARRAY_EACH (const Object, object, &area->objects)
        ARRAY_PUSH(&regrouping.ids, object->id);
    regrouping.courses = courses_note(edit->world, area_id, &regrouping.ids);
    Fate *fates = fates_of(area, &regrouping.ids);
    regrouping.tethers = tethers_tie(edit, area_id, fates);
    free(fates);
    Standings *standings = standings_new(edit->world);
    for (int i = 0; i < area->objects.count; i++)
        ARRAY_PUSH(&regrouping.poises, poise_of(standings, area, i));
    standings_free(standings);
    return regrouping;
}

/* Sets right the outermost of those that stand otherwise than they did. */
static void restore_outermost(Edit *edit, const Regrouping *regrouping)
{
    const Area *area = world_area(edit->world, regrouping->area);
    Numbers parents = group_parents(area);
    ObjectIndex index = object_index_new(area);
    Standings *standings = standings_new(edit->world);
    Setting *settings = memory_new((size_t)(area->objects.count + 1) * sizeof *settings);
    for (int i = 0; i < regrouping->ids.count; i++) {
        const Object *object = object_index_find(&index, regrouping->ids.items[i]);
        if (!object)
            continue;
        int at = (int)(object - area->objects.items);
        Poise poise = poise_of(standings, area, at);
        if (!turns_agree(&poise.outer, &regrouping->poises.items[i].outer))
            settings[at] = setting_for(object, &poise, &regrouping->poises.items[i].whole);
    }
    for (int i = 0; i < area->objects.count; i++)
        for (int at = parents.items[i]; at != NO_GROUP && settings[i].wanted; at = parents.items[at])
            settings[i].wanted = !settings[at].wanted;
    apply_settings(edit, area, &parents, settings);
    free(settings);
    standings_free(standings);
    object_index_free(&index);
    ARRAY_FREE(&parents);
}

void regrouping_finish(Edit *edit, Regrouping *regrouping)
{
    if (regrouping->ids.count)
        restore_outermost(edit, regrouping);
    hold_fast(&regrouping->tethers);
    tethers_pull(edit, &regrouping->tethers);
    courses_follow(edit, &regrouping->courses, &affine_none);
    ARRAY_FREE(&regrouping->ids);
    ARRAY_FREE(&regrouping->poises);
}
