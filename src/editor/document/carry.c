/* An object's numbers say where it is before it and its groups are turned. So a haul is worked down through
 * those turns, until it says what becomes of each object's own box. */
#include "carry.h"

#include "tethers.h"
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/group.h"

typedef struct {
    const Area *area;
    const Haul *const *hauls;
    Standings *standings;
    Numbers parents; /* empty if no group is turned */
} Hauling;

/* It has some thickness, or a move would be taken for a stretch from none. */
static const Box any_box = { .max.axis = { 1, 1, 1 } };

Haul haul_by(const Affine *turn, Vec3 step)
{
    return (Haul){ { *turn, any_box, .owner = -1 }, .to = box_offset(any_box, step) };
}

bool haul_is_move(const Haul *haul)
{
    return !haul->turn && vec3_equal(box_size(haul->frame.box), box_size(haul->to));
}

static Carriage carriage_of(const Haul *haul)
{
    return (Carriage){ haul->frame.box, haul->to, haul->turn };
}

static Box fine_box(Box box)
{
    return (Box){ fine_from_units(box.min), fine_from_units(box.max) };
}

/* Of a point in fine units. A sensor is a point, and so shows what becomes of one. */
static Vec3 carried(Carriage carriage, Vec3 point)
{
    Object dot = { .type = OBJECT_SENSOR, .pos = point };
    if (carriage.turn)
        object_reorient(&dot, *carriage.turn, fine_box(carriage.from), fine_box(carriage.to));
    else
        object_stretch(&dot, fine_box(carriage.from), fine_box(carriage.to));
    return dot.pos;
}

/* Likewise, of a point of the area. */
static Vec3 hauled(const Haul *haul, Vec3 point)
{
    const Affine *turn = &haul->frame.turn;
    return affine_apply(turn, carried(carriage_of(haul), affine_unapply(turn, point, FINE)), FINE);
}

/* Returns how long a way that is AFFINE_ONE long becomes. */
static int64_t stretched_length(Carriage carriage, Vec3 way)
{
    Vec3 from = box_size(carriage.from), to = box_size(carriage.to);
    Wide sum = 0;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t part =
            from.axis[axis] ? (int64_t)way.axis[axis] * to.axis[axis] / from.axis[axis] : way.axis[axis];
        sum += (Wide)part * part;
    }
    return square_root(sum);
}

/* Returns what becomes of a box whose axes lie those ways in the carriage, and whose pivot goes to a goal. */
static Carriage spread(Carriage carriage, const Matrix *ways, const Poise *poise, Vec3 goal)
{
    Vec3 pos, size = box_size(poise->box);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        int64_t length = stretched_length(carriage, ways->to[axis]);
        int64_t arm = (int64_t)poise->box.min.axis[axis] * FINE - poise->pivot.axis[axis];
        pos.axis[axis] = goal.axis[axis] + clamp32(round_div(arm * length, AFFINE_ONE), -FARTHEST, FARTHEST);
        size.axis[axis] = box_size(carriage.from).axis[axis] || size.axis[axis]
                              ? clamp32(round_div(size.axis[axis] * length, AFFINE_ONE), 0, FARTHEST)
                              : box_size(carriage.to).axis[axis];
    }
    return (Carriage){ poise->box, .to = box_at(fine_to_units(pos), size) };
}

/* Of an object that is in no turned group that is hauled too. */
static Carriage outermost_carriage(const Hauling *hauling, int index)
{
    const Haul *haul = hauling->hauls[index];
    Carriage carriage = carriage_of(haul);
    bool turned = object_is_turned(&hauling->area->objects.items[index]);
    if (!turned && !hauling->parents.count && turn_is_none(&haul->frame.turn))
        return carriage;
    Poise poise = poise_of(hauling->standings, hauling->area, index);
    if (haul_is_move(haul)) {
        Vec3 step =
            matrix_apply(&haul->frame.turn.forth, fine_from_units(vec3_sub(haul->to.min, carriage.from.min)));
        return (Carriage){ any_box,
                           .to = box_offset(any_box, fine_to_units(matrix_apply(&poise.outer.back, step))) };
    }
    if (!turned && turns_agree(&poise.outer, &haul->frame.turn))
        return carriage;
    Vec3 goal =
        affine_unapply(&poise.outer, hauled(haul, affine_apply(&poise.outer, poise.pivot, FINE)), FINE);
    if (haul->turn) {
        carriage.to = box_offset(carriage.to, fine_to_units(vec3_sub(goal, carried(carriage, poise.pivot))));
        return carriage;
    }
    Affine inward = affine_inverse(&haul->frame.turn);
    Affine ways = affine_then(&poise.whole, &inward);
    return spread(carriage, &ways.forth, &poise, goal);
}

/* Returns what becomes of an object's own box, or of all that is within a group. */
static Carriage own_carriage(const Hauling *hauling, int index, int depth)
{
    const Object *objects = hauling->area->objects.items;
    int turner = hauling->parents.count ? hauling->parents.items[index] : NO_GROUP;
    while (turner != NO_GROUP && hauling->hauls[turner] && !object_is_turned(&objects[turner]))
        turner = hauling->parents.items[turner];
    if (turner == NO_GROUP || !hauling->hauls[turner] || depth > MOST_NESTING)
        return outermost_carriage(hauling, index);
    Carriage carriage = own_carriage(hauling, turner, depth + 1);
    if (!object_is_turned(&objects[index]) || carriage.turn || haul_is_move(hauling->hauls[turner]))
        return carriage;
    Poise poise = poise_of(hauling->standings, hauling->area, index);
    return spread(carriage, &poise.own.forth, &poise, carried(carriage, poise.pivot));
}

/* It may mirror, as an Affine otherwise never does. */
static Affine orientation_as_turn(Orientation orientation)
{
    Affine turn = affine_none;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        Direction to = orientation.to[axis];
        turn.forth.to[axis] = vec3_towards(to, AFFINE_ONE);
        turn.back.to[direction_axis(to)] =
            vec3_towards(direction_along(axis, direction_sign(to) > 0), AFFINE_ONE);
    }
    return turn;
}

static Vec3 permuted(Vec3 values, Orientation orientation)
{
    Vec3 result = values;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        result.axis[direction_axis(orientation.to[axis])] = values.axis[axis];
    return result;
}

Affine haul_as_motion(const Haul *haul)
{
    Affine quarter = orientation_as_turn(*haul->turn), inward = affine_inverse(&haul->frame.turn);
    quarter = affine_shifted(&quarter, carried(carriage_of(haul), vec3(0, 0, 0)), FINE);
    quarter = affine_then(&inward, &quarter);
    return affine_then(&quarter, &haul->frame.turn);
}

Vec3 reoriented_rot(Vec3 rot, Orientation orientation)
{
    Affine forth = orientation_as_turn(orientation), back = affine_inverse(&forth), turn = rot_as_turn(rot);
    turn = affine_then(&back, &turn);
    turn = affine_then(&turn, &forth);
    return turn_as_rot(&turn);
}

static void carry_pivot(Object *object, Carriage carriage)
{
    if (vec3_equal(object->pivot, vec3(OWN_MIDDLE, OWN_MIDDLE, OWN_MIDDLE)))
        return;
    Vec3 before = carriage.turn ? permuted(object->pivot, *carriage.turn) : object->pivot;
    object->pivot = fine_to_units(carried(carriage, fine_from_units(object->pivot)));
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (before.axis[axis] == OWN_MIDDLE)
            object->pivot.axis[axis] = OWN_MIDDLE;
}

/* Whether the carriage leaves the object's points, tip and directions as they are. */
static bool changes_only_box(const Object *object, Carriage carriage)
{
    Vec3 size = box_size(carriage.from);
    bool is_shift = size.x && size.y && size.z && vec3_equal(size, box_size(carriage.to));
    return !carriage.turn &&
           (is_shift || (object->type != OBJECT_PYRAMID && !shape_of(object->type)->points));
}

static void carry_object(Edit *edit, RecordRef ref, const Haul *haul, Carriage carriage)
{
    Object *object = changes_only_box(ref_record(edit->world, ref), carriage) ? edit_adjust(edit, ref)
                                                                              : edit_change(edit, ref);
    carry_pivot(object, carriage);
    if (!carriage.turn) {
        object_stretch(object, carriage.from, carriage.to);
        return;
    }
    object_reorient(object, *carriage.turn, carriage.from, carriage.to);
    if (object_is_turned(object) && object->id != haul->frame.owner)
        object->rot = reoriented_rot(object->rot, *carriage.turn);
}

/* An instance has no shape to reorient, so unless its source is reoriented too it takes a turn instead. It
 * cannot be mirrored, but its place and its turn can. */
static void reorient_instance(Object *instance, Tether *tether, const Haul *haul)
{
    Affine quarter = orientation_as_turn(*haul->turn), own = rot_as_turn(instance->rot);
    if (tether->source_carried || orientation_mirrors(*haul->turn)) {
        instance->rot = reoriented_rot(instance->rot, *haul->turn);
        instance->scale = permuted(instance->scale, *haul->turn);
    } else {
        Affine both =
            instance->id == haul->frame.owner ? affine_then(&quarter, &own) : affine_then(&own, &quarter);
        instance->rot = turn_as_rot(&both);
    }
    tether->hold = tether->source_carried ? HOLD_WITNESS : HOLD_PIVOT;
}

static void carry_instance(Object *instance, Tether *tether, const Haul *haul, Carriage carriage)
{
    tether->goal.pivot = hauled(haul, tether->goal.pivot);
    tether->goal.witness = hauled(haul, tether->goal.witness);
    if (haul->turn) {
        reorient_instance(instance, tether, haul);
        return;
    }
    Vec3 from = box_size(carriage.from), to = box_size(carriage.to);
    for (Axis axis = AXIS_X; axis < AXIS_COUNT && !tether->source_carried; axis++)
        if (from.axis[axis])
            instance->scale.axis[axis] =
                clamp32(round_div((int64_t)instance->scale.axis[axis] * to.axis[axis], from.axis[axis]), 1,
                        MOST_PERCENT);
}

/* Returns one for each object, for the caller to free. */
static Carriage *find_carriages(const World *world, const Area *area, const Haul *const *hauls)
{
    Hauling hauling = { area, hauls, .standings = standings_new(world) };
    ARRAY_EACH (const Object, object, &area->objects)
        if (object->type == OBJECT_GROUP && object_is_turned(object) && !hauling.parents.count)
            hauling.parents = group_parents(area);
    Carriage *carriages = memory_new((size_t)(area->objects.count + 1) * sizeof *carriages);
    for (int i = 0; i < area->objects.count; i++)
        if (hauls[i])
            carriages[i] = own_carriage(&hauling, i, 0);
    standings_free(hauling.standings);
    ARRAY_FREE(&hauling.parents);
    return carriages;
}

void objects_haul_each(Edit *edit, int32_t area_id, const Haul *const *hauls)
{
    const Area *area = world_area(edit->world, area_id);
    Fate *fates = memory_new((size_t)(area->objects.count + 1) * sizeof *fates);
    for (int i = 0; i < area->objects.count; i++)
        if (hauls[i])
            fates[i] = hauls[i]->frame.owner == area->objects.items[i].id && !haul_is_move(hauls[i])
                           ? FATE_EDITED
                           : FATE_CARRIED;
    Tethers tethers = tethers_tie(edit, area_id, fates);
    Carriage *carriages = find_carriages(edit->world, area, hauls);
    for (int i = 0; i < area->objects.count; i++)
        if (hauls[i] && area->objects.items[i].type != OBJECT_INSTANCE)
            carry_object(edit, (RecordRef){ RECORD_OBJECT, area_id, i }, hauls[i], carriages[i]);
    ARRAY_EACH (Tether, tether, &tethers)
        if (tether->carried)
            carry_instance(edit_change(edit, (RecordRef){ RECORD_OBJECT, area_id, tether->index }), tether,
                           hauls[tether->index], carriages[tether->index]);
    tethers_pull(edit, &tethers);
    free(carriages);
    free(fates);
}

void objects_haul(Edit *edit, int32_t area_id, const Numbers *ids, const Haul *haul)
{
    const Area *area = world_area(edit->world, area_id);
    ARRAY(const Haul *) hauls = { 0 };
    ARRAY_RESIZE(&hauls, area->objects.count + 1);
    Numbers indices = group_expand(area, ids);
    ARRAY_EACH (const int32_t, index, &indices)
        hauls.items[*index] = haul;
    objects_haul_each(edit, area_id, hauls.items);
    ARRAY_FREE(&indices);
    ARRAY_FREE(&hauls);
}
