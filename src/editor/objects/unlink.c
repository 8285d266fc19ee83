/* Each step goes through the whole area, so it is taken for all the instances at once. */
#include "unlink.h"

#include "../document/turn.h"
#include "replicas.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/parentage.h"
#include "vrstudio/world/pieces.h"
#include "vrstudio/world/references.h"

typedef struct {
    Edit *edit;
    const Area *area;
    Replicas replicas;
    /* One for each of those: */
    Numbers witnesses;      /* the index of its first shape */
    Bearings starts, goals; /* of that as it was copied, and as the instance showed it */
} Unlinking;

static RecordRef ref_at(const Unlinking *unlinking, RecordKind kind, int index)
{
    return (RecordRef){ kind, unlinking->area->id, index };
}

static Object *change_object(const Unlinking *unlinking, int index)
{
    return edit_change(unlinking->edit, ref_at(unlinking, RECORD_OBJECT, index));
}

static void take_bearings(Unlinking *unlinking)
{
    const World *world = unlinking->edit->world;
    const Area *area = unlinking->area;
    Standings *standings = standings_new(world);
    Numbers instances = { 0 };
    ARRAY_EACH (const Replica, replica, &unlinking->replicas) {
        const Numbers *parts = &replica->parts[REPLICA_OBJECTS];
        const int32_t *part = parts->items;
        while (part + 1 < parts->items + parts->count &&
               (area->objects.items[*part].type == OBJECT_GROUP || standing_of(standings, area, *part).empty))
            part++;
        ARRAY_PUSH(&unlinking->witnesses, *part);
        ARRAY_PUSH(&instances, replica->instance);
    }
    standings_free(standings);
    pivots_pin(unlinking->edit, area->id, &instances);
    unlinking->starts = bearings_at(world, area, &unlinking->witnesses);
    unlinking->goals = bearings_at(world, area, &instances);
    ARRAY_FREE(&instances);
}

static void scale_copies(const Unlinking *unlinking)
{
    const Area *area = unlinking->area;
    Haul *each = memory_new((size_t)unlinking->replicas.count * sizeof *each);
    ARRAY(const Haul *) hauls = { 0 };
    ARRAY_RESIZE(&hauls, area->objects.count);
    Numbers ids = { 0 };
    for (int i = 0; i < unlinking->replicas.count; i++) {
        const Replica *replica = &unlinking->replicas.items[i];
        Vec3 about = fine_to_units(unlinking->starts.items[i].witness);
        Box whole = box_at(about, vec3(FULL_SCALE, FULL_SCALE, FULL_SCALE));
        each[i] = (Haul){ { affine_none, whole, .owner = -1 },
                          .to = box_at(about, area->objects.items[replica->instance].scale) };
        if (haul_is_move(&each[i]))
            continue;
        ARRAY_EACH (const int32_t, part, &replica->parts[REPLICA_OBJECTS]) {
            hauls.items[*part] = &each[i];
            ARRAY_PUSH(&ids, area->objects.items[*part].id);
        }
    }
    Courses courses = courses_note(unlinking->edit->world, area->id, &ids);
    objects_haul_each(unlinking->edit, area->id, hauls.items);
    courses_scale(unlinking->edit, &courses, hauls.items);
    ARRAY_FREE(&ids);
    ARRAY_FREE(&hauls);
    free(each);
}

/* See area_contents for what of an instance is visible. */
static void flag_copy(const Unlinking *unlinking, const Replica *replica)
{
    const Object *instance = &unlinking->area->objects.items[replica->instance];
    bool source_shows = !((const Object *)ref_record(unlinking->edit->world, replica->source))->invisible;
    if (source_shows && !instance->invisible && !instance->moveable && !instance->yields)
        return;
    ARRAY_EACH (const int32_t, index, &replica->parts[REPLICA_OBJECTS]) {
        Object *part = change_object(unlinking, *index);
        part->invisible = instance->invisible || (source_shows && part->invisible);
        part->moveable |= instance->moveable && part->type != OBJECT_GROUP;
        part->yields |= instance->yields && part->type != OBJECT_GROUP && part->type != OBJECT_SENSOR;
    }
}

/* Returns, by id, whether anything depends on each object's number. The caller frees it. */
static bool *find_referred(const World *world, int32_t area)
{
    bool *referred = memory_new(sizeof(bool[MOST_ID + 1]));
    References references = references_all(world);
    ARRAY_EACH (const Reference, reference, &references) {
        int32_t id = reference->to.number;
        if (id >= 0 && id <= MOST_ID)
            referred[id] |= reference_may_mean(reference, (Referent){ RECORD_OBJECT, area, id });
    }
    ARRAY_FREE(&references);
    return referred;
}

/* It takes the members. */
static void become_group(Object *instance, Numbers members)
{
    Object group = object_blank(OBJECT_GROUP, instance->id);
    string_fit(group.name, sizeof group.name, instance->name);
    string_fit(group.hint, sizeof group.hint, instance->hint);
    group.fcl = instance->fcl;
    group.comments = instance->comments;
    group.members = members;
    *instance = group;
}

/* Without nested_groups, a group that listed an instance must list all that has come in its place. `heirs`
 * has, by id, the members of each that has become a group. */
static void list_in_holders(const Unlinking *unlinking, const Numbers *const *heirs)
{
    for (int i = 0; i < unlinking->area->objects.count; i++) {
        Numbers more = { 0 };
        ARRAY_EACH (const int32_t, id, &unlinking->area->objects.items[i].members)
            for (int j = 0; heirs[*id] && j < heirs[*id]->count; j++)
                ARRAY_PUSH(&more, heirs[*id]->items[j]);
        Object *holder = more.count ? change_object(unlinking, i) : NULL;
        ARRAY_EACH (const int32_t, id, &more)
            ARRAY_PUSH(&holder->members, *id);
        ARRAY_FREE(&more);
    }
}

/* Returns the indices of a replica's objects that are in no group, for ARRAY_FREE. */
static Numbers roots_of(const Replica *replica, const Numbers *parents)
{
    Numbers roots = { 0 };
    ARRAY_EACH (const int32_t, part, &replica->parts[REPLICA_OBJECTS])
        if (parents->items[*part] == NO_GROUP)
            ARRAY_PUSH(&roots, *part);
    return roots;
}

static Numbers ids_at(const Area *area, const Numbers *indices)
{
    Numbers ids = { 0 };
    ARRAY_EACH (const int32_t, index, indices)
        ARRAY_PUSH(&ids, area->objects.items[*index].id);
    return ids;
}

/* An instance on whose number anything depends becomes a group of its copy. Returns the indices of the
 * others, for ARRAY_FREE. */
static Numbers hand_over(const Unlinking *unlinking, Numbers *made)
{
    const Area *area = unlinking->area;
    bool nested = unlinking->edit->world->nested_groups;
    bool *referred = find_referred(unlinking->edit->world, area->id);
    Numbers parents = group_parents(area), needless = { 0 };
    ARRAY(const Numbers *) heirs = { 0 };
    ARRAY_RESIZE(&heirs, MOST_ID + 1);
    ARRAY_EACH (const Replica, replica, &unlinking->replicas) {
        const Object *was = &area->objects.items[replica->instance];
        Numbers roots = roots_of(replica, &parents);
        if (was->fcl || *was->hint || referred[was->id] || roots.count != 1) {
            become_group(change_object(unlinking, replica->instance),
                         ids_at(area, nested ? &roots : &replica->parts[REPLICA_OBJECTS]));
            heirs.items[was->id] = &was->members;
            ARRAY_PUSH(made, was->id);
        } else {
            if (*was->name)
                string_fit(change_object(unlinking, *roots.items)->name, NAME_SIZE, was->name);
            ARRAY_PUSH(&needless, replica->instance);
            ARRAY_PUSH(made, area->objects.items[*roots.items].id);
        }
        ARRAY_FREE(&roots);
    }
    if (!nested)
        list_in_holders(unlinking, heirs.items);
    ARRAY_FREE(&heirs);
    ARRAY_FREE(&parents);
    free(referred);
    numbers_sort(&needless);
    return needless;
}

/* A copy is to join the instance's groups, and an instance within it must then only turn with them. It would
 * also come to show its source otherwise, if that is in them too. */
static Tethers tie_inner_instances(const Unlinking *unlinking)
{
    const Area *area = unlinking->area;
    Fate *fates = memory_new((size_t)area->objects.count * sizeof *fates);
    int32_t *replaced = memory_new((size_t)area->objects.count * sizeof *replaced);
    ARRAY_EACH (const Replica, replica, &unlinking->replicas)
        ARRAY_EACH (const int32_t, part, &replica->parts[REPLICA_OBJECTS]) {
            fates[*part] = FATE_CARRIED;
            replaced[*part] = replica->instance;
        }
    Tethers tethers = tethers_tie(unlinking->edit, area->id, fates);
    Standings *standings = standings_new(unlinking->edit->world);
    ARRAY_EACH (Tether, tether, &tethers) {
        Affine outer = standing_of(standings, area, replaced[tether->index]).outer;
        tether->goal = bearing_moved(&tether->goal, &outer);
        tether->hold = HOLD_WITNESS_AND_TURN;
    }
    standings_free(standings);
    free(replaced);
    free(fates);
    return tethers;
}

static Affine turn_towards(const Bearing *now, const Bearing *goal)
{
    Affine undo = rot_as_turn(turn_as_rot(&now->turn)), wanted = rot_as_turn(turn_as_rot(&goal->turn));
    undo = affine_inverse(&undo);
    Affine motion = affine_then(&undo, &wanted);
    return affine_about(&motion, now->witness, FINE);
}

static Affine shift_towards(const Bearing *now, const Bearing *goal)
{
    return affine_shifted(&affine_none, fine_to_units(vec3_sub(goal->witness, now->witness)), 1);
}

/* Takes each copy through the motion that brings its first shape nearer to its goal. */
static void bring_copies(const Unlinking *unlinking, Affine (*towards)(const Bearing *, const Bearing *))
{
    const Area *area = unlinking->area;
    Bearings now = bearings_at(unlinking->edit->world, area, &unlinking->witnesses);
    Affine *each = memory_new((size_t)now.count * sizeof *each);
    ARRAY(const Affine *) motions = { 0 };
    ARRAY_RESIZE(&motions, area->objects.count);
    Numbers ids = { 0 };
    for (int i = 0; i < now.count; i++) {
        each[i] = towards(&now.items[i], &unlinking->goals.items[i]);
        ARRAY_EACH (const int32_t, part, &unlinking->replicas.items[i].parts[REPLICA_OBJECTS]) {
            motions.items[*part] = &each[i];
            ARRAY_PUSH(&ids, area->objects.items[*part].id);
        }
    }
    objects_swing_each(unlinking->edit, area->id, &ids, motions.items);
    ARRAY_FREE(&ids);
    ARRAY_FREE(&motions);
    free(each);
    ARRAY_FREE(&now);
}

/* A copy's tracks and entrances go where the instance had them. `before` has the tracks as they were copied.
 */
static void bring_places(const Unlinking *unlinking, int index, const Area *before)
{
    const Replica *replica = &unlinking->replicas.items[index];
    const Bearing *start = &unlinking->starts.items[index], *goal = &unlinking->goals.items[index];
    Affine motion = affine_inverse(&start->turn);
    motion = affine_then(&motion, &goal->turn);
    motion =
        affine_shifted(&motion, vec3_sub(goal->witness, affine_apply(&motion, start->witness, FINE)), FINE);
    ARRAY_EACH (const int32_t, at, &replica->parts[REPLICA_TRACKS]) {
        Track *track = edit_change(unlinking->edit, ref_at(unlinking, RECORD_TRACK, *at));
        for (int i = 0; i < track_point_count(track); i++)
            track_set_point(track, i, affine_apply(&motion, track_point(&before->tracks.items[*at], i), 1));
    }
    ARRAY_EACH (const int32_t, at, &replica->parts[REPLICA_ENTRANCES])
        entrance_swing(unlinking->edit, ref_at(unlinking, RECORD_ENTRANCE, *at), &motion);
}

static void put_in_place(Unlinking *unlinking, Numbers *made)
{
    Edit *edit = unlinking->edit;
    Area before = { 0 };
    ARRAY_EACH (const Track, track, &unlinking->area->tracks)
        record_copy(&track_record, field_add_item(ref_list(RECORD_TRACK), &before), track);
    take_bearings(unlinking);
    scale_copies(unlinking);
    ARRAY_EACH (const Replica, replica, &unlinking->replicas)
        flag_copy(unlinking, replica);
    Tethers tethers = tie_inner_instances(unlinking);
    Parentage parentage = parentage_note(unlinking->area);
    Numbers needless = hand_over(unlinking, made);
    parentage_keep(edit, unlinking->area->id, &parentage);
    tethers_pull(edit, &tethers);
    bring_copies(unlinking, turn_towards);
    bring_copies(unlinking, shift_towards);
    for (int i = 0; i < unlinking->replicas.count; i++)
        bring_places(unlinking, i, &before);
    objects_remove(edit, unlinking->area->id, &needless);
    ARRAY_FREE(&needless);
    record_free(&area_record, &before);
    ARRAY_FREE(&unlinking->witnesses);
    ARRAY_FREE(&unlinking->starts);
    ARRAY_FREE(&unlinking->goals);
}

/* Whether that object is or holds one of those that are marked, by id. */
static bool holds_any(const Area *area, GroupWalk *walk, int32_t id, const bool *marks)
{
    Numbers within = group_walk_within(walk, id);
    bool any = false;
    ARRAY_EACH (const int32_t, index, &within)
        any |= marks[area->objects.items[*index].id];
    ARRAY_FREE(&within);
    return any;
}

/* Makes a replica's record for each waiting instance but those that show another, and strikes them off. */
static bool choose_ready(Unlinking *unlinking, bool *waiting, Error *err)
{
    const World *world = unlinking->edit->world;
    const Area *area = unlinking->area;
    Standings *standings = standings_new(world);
    GroupWalk *walks[GLOBALS_AREA + 1] = { 0 };
    bool good = true;
    for (int i = 0; good && i < area->objects.count; i++) {
        const Object *instance = &area->objects.items[i];
        if (!waiting[instance->id])
            continue;
        good = !standing_of(standings, area, i).empty ||
               error_set(err, "Instance %d shows nothing, so there is nothing to copy.", instance->id);
        int32_t from = instance->from ? instance->from : area->id;
        if (good && !walks[from])
            walks[from] = group_walk_new(world_area(world, from));
        if (good && (from != area->id || !holds_any(area, walks[from], instance->of, waiting)))
            ARRAY_PUSH(&unlinking->replicas,
                       (Replica){ i, .source = { RECORD_OBJECT, from,
                                                 group_walk_find(walks[from], instance->of) } });
    }
    ARRAY_EACH (const Replica, replica, &unlinking->replicas)
        waiting[area->objects.items[replica->instance].id] = false;
    for (int i = 0; i < COUNT_OF(walks); i++)
        group_walk_free(walks[i]);
    standings_free(standings);
    return good;
}

bool instances_unlink(Edit *edit, int32_t area, const Numbers *ids, Numbers *made, Error *err)
{
    bool *waiting = memory_new(sizeof(bool[MOST_ID + 1])), good = true;
    ARRAY_EACH (const int32_t, id, ids)
        waiting[*id] = true;
    for (bool more = true; more;) {
        Unlinking unlinking = { edit, .area = world_area(edit->world, area) };
        good = choose_ready(&unlinking, waiting, err) &&
               (!unlinking.replicas.count || replicas_make(edit, area, &unlinking.replicas, err));
        more = good && unlinking.replicas.count;
        if (more)
            put_in_place(&unlinking, made);
        replicas_free(&unlinking.replicas);
    }
    free(waiting);
    return good;
}
