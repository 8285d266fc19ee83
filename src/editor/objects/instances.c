#include "instances.h"

#include "../document/carry.h"
#include "../document/turn.h"
#include "../shell/message_box.h"
#include "../viewport/placement.h"
#include "../workbench.h"
#include "copy_delete.h"
#include "vrstudio/world/group.h"
#include "vrstudio/world/references.h"

/* It turns on its source's hinge if that has one, and otherwise on its foot, so that scaling it leaves it on
 * the ground. The result borrows from the source. */
static Object new_instance(Standings *standings, const Area *area, const Object *source, int32_t id)
{
    int index = (int)(source - area->objects.items);
    Poise poise = poise_of(standings, area, index);
    if (source->type == OBJECT_INSTANCE && turn_is_none(&poise.outer)) {
        Object twin = *source;
        twin.id = id;
        twin.name[0] = '\0';
        twin.comments = (Bytes){ 0 };
        return twin;
    }
    Object instance = object_blank(OBJECT_INSTANCE, id);
    instance.of = source->id;
    bool hinged = !pivot_is_loose(source) && source->type != OBJECT_GROUP;
    instance.pivot = hinged ? fine_to_units(affine_apply(&poise.outer, poise.pivot, FINE))
                            : box_foot(affine_bounds(&poise.whole, poise.box, 1));
    return instance;
}

bool instances_add(Edit *edit, int32_t area_id, const Numbers *ids, Numbers *added, Error *err)
{
    const Area *area = world_area(edit->world, area_id);
    Numbers numbers = references_free_numbers(edit->world, RECORD_OBJECT, area_id, ids->count, NULL);
    bool room = numbers.count == ids->count && area->objects.count + ids->count <= MOST_OBJECTS;
    ARRAY(Object) instances = { 0 };
    Standings *standings = standings_new(edit->world);
    ObjectIndex index = object_index_new(area);
    for (int i = 0; room && i < ids->count; i++)
        ARRAY_PUSH(&instances,
                   new_instance(standings, area, object_index_find(&index, ids->items[i]), numbers.items[i]));
    object_index_free(&index);
    standings_free(standings);
    ARRAY_EACH (const Object, instance, &instances) {
        edit_add(edit, RECORD_OBJECT, area_id, instance);
        ARRAY_PUSH(added, instance->id);
    }
    ARRAY_FREE(&instances);
    ARRAY_FREE(&numbers);
    return room || error_set(err, "This area has too few unused object numbers");
}

void instance_show(Edit *edit, RecordRef ref, int32_t from, int32_t of)
{
    Vec3 place = fine_to_units(poise_at(edit->world, ref).pivot);
    Object *instance = edit_change(edit, ref);
    instance->from = from;
    instance->of = of;
    Standings *standings = standings_new(edit->world);
    instance->pivot = box_foot(standing_of(standings, world_area(edit->world, ref.area), ref.index).box);
    instance->move = vec3_sub(place, instance->pivot);
    standings_free(standings);
}

void instance_describe_source(const World *world, RecordRef ref, Text *out)
{
    const Object *instance = ref_record(world, ref);
    const Object *source = ref_record(world, instance_source(world, ref.area, instance));
    if (source && *source->name)
        text_print(out, "%s", source->name);
    else
        text_print(out, "%s %03d", source ? object_type_names[source->type] : "missing", instance->of);
}

/* Returns the ids of those that are selected, for ARRAY_FREE. */
static Numbers selected_instances(const Document *document)
{
    Numbers instances = { 0 };
    ObjectIndex index = object_index_new(document_area(document));
    ARRAY_EACH (const int32_t, id, &document->selection.objects)
        if (object_index_find(&index, *id)->type == OBJECT_INSTANCE)
            ARRAY_PUSH(&instances, *id);
    object_index_free(&index);
    return instances;
}

bool selection_has_instance(const Document *document)
{
    Numbers instances = selected_instances(document);
    bool any = instances.count > 0;
    ARRAY_FREE(&instances);
    return any;
}

void linked_copy(Editor *editor)
{
    Document *document = &editor->document;
    Box box;
    if (!selected_bounds(document, &box)) {
        alert(&editor->shell, "It has no shape for an instance to show.");
        return;
    }
    Haul beside = haul_by(&affine_none, placement_beside(&editor->viewport, box));
    Edit edit = document_edit(document);
    Numbers added = { 0 };
    Error err;
    bool made = instances_add(&edit, document->area, &document->selection.objects, &added, &err);
    objects_haul(&edit, document->area, &added, &beside);
    if (!objects_finish_putting(document, &edit, made, &added, &err))
        alert(&editor->shell, "%s", err.message);
}

void go_to_source(Editor *editor)
{
    const Document *document = &editor->document;
    Numbers instances = selected_instances(document);
    const Object *instance = area_object(document_area(document), instances.items[instances.count - 1]);
    RecordRef source = instance_source(&document->world, document->area, instance);
    if (source.index < 0)
        alert(&editor->shell, "Instance %d shows object %d, which does not exist.", instance->id,
              instance->of);
    else
        camera_show(&editor->viewport, source);
    ARRAY_FREE(&instances);
}

static RecordRef object_ref(const Edit *edit, int32_t area, int32_t id)
{
    return ref_find(edit->world, RECORD_OBJECT, area, id);
}

static void scale_copy(Edit *edit, int32_t area, const Numbers *copy, Vec3 about, Vec3 percent)
{
    Box whole = box_at(about, vec3(FULL_SCALE, FULL_SCALE, FULL_SCALE));
    Haul haul = { { affine_none, whole, .owner = -1 }, .to = box_at(about, percent) };
    Courses courses = courses_note(edit->world, area, copy);
    objects_haul(edit, area, copy, &haul);
    courses_scale(edit, &courses, percent);
}

/* Turns and moves it until its first shape lies as another does. */
static void bring_copy(Edit *edit, int32_t area, const Numbers *copy, const Bearing *goal)
{
    RecordRef ref = object_ref(edit, area, copy->items[0]);
    Bearing now = bearing_of(edit->world, ref);
    Affine undo = rot_as_turn(turn_as_rot(&now.turn)), wanted = rot_as_turn(turn_as_rot(&goal->turn));
    undo = affine_inverse(&undo);
    Affine motion = affine_then(&undo, &wanted);
    motion = affine_about(&motion, now.witness, FINE);
    objects_swing(edit, area, copy, &motion);
    Vec3 rest = fine_to_units(vec3_sub(goal->witness, bearing_of(edit->world, ref).witness));
    motion = affine_shifted(&affine_none, rest, 1);
    objects_swing(edit, area, copy, &motion);
}

/* The piece's tracks and entrances, which are the last in the area, go where the instance had them. */
static void bring_places(Edit *edit, int32_t area, const Area *piece, const Bearing *start,
                         const Bearing *goal)
{
    Affine motion = affine_inverse(&start->turn);
    motion = affine_then(&motion, &goal->turn);
    motion =
        affine_shifted(&motion, vec3_sub(goal->witness, affine_apply(&motion, start->witness, FINE)), FINE);
    RecordRef ref = { RECORD_TRACK, area, ref_count(edit->world, RECORD_TRACK, area) - piece->tracks.count };
    ARRAY_EACH (const Track, original, &piece->tracks) {
        Track *track = edit_change(edit, ref);
        for (int i = 0; i < track_point_count(track); i++)
            track_set_point(track, i, affine_apply(&motion, track_point(original, i), 1));
        ref.index++;
    }
    entrances_swing(edit, area, ref_count(edit->world, RECORD_ENTRANCE, area) - piece->entrances.count,
                    &motion);
}

/* See area_contents for what of an instance is visible. */
static void flag_copy(Edit *edit, int32_t area, const Numbers *copy, bool source_shows,
                      const Object *instance)
{
    Numbers indices = group_expand(world_area(edit->world, area), copy);
    ARRAY_EACH (const int32_t, index, &indices) {
        Object *part = edit_change(edit, (RecordRef){ RECORD_OBJECT, area, *index });
        part->invisible = instance->invisible || (source_shows && part->invisible);
        part->moveable |= instance->moveable && part->type != OBJECT_GROUP;
        part->yields |= instance->yields && part->type != OBJECT_GROUP && part->type != OBJECT_SENSOR;
    }
    ARRAY_FREE(&indices);
}

static bool is_referred_to(const World *world, int32_t area, const Object *object)
{
    References references = references_to(world, (Referent){ RECORD_OBJECT, area, object->id });
    bool any = references.count > 0;
    ARRAY_FREE(&references);
    return any;
}

/* If anything depends on the instance's number it becomes a group of the copy. Returns what stands for it. */
static int32_t retire_instance(Edit *edit, RecordRef ref, int32_t copy)
{
    const Object *was = ref_record(edit->world, ref);
    if (!was->fcl && !*was->hint && !is_referred_to(edit->world, ref.area, was)) {
        Object *heir = edit_change(edit, object_ref(edit, ref.area, copy));
        if (*was->name)
            string_fit(heir->name, sizeof heir->name, was->name);
        objects_remove(edit, ref.area, &(Numbers){ &ref.index, 1, 1 });
        return copy;
    }
    Object *instance = edit_change(edit, ref);
    Object group = object_blank(OBJECT_GROUP, instance->id);
    string_fit(group.name, sizeof group.name, instance->name);
    string_fit(group.hint, sizeof group.hint, instance->hint);
    group.fcl = instance->fcl;
    group.comments = instance->comments;
    ARRAY_PUSH(&group.members, copy);
    const Area *area = world_area(edit->world, ref.area);
    group_relist(area, edit->world->nested_groups, &group.members);
    *instance = group;
    for (int i = 0; !edit->world->nested_groups && i < area->objects.count; i++)
        if (numbers_find(&area->objects.items[i].members, group.id) >= 0)
            group_relist(area, false,
                         &((Object *)edit_change(edit, (RecordRef){ RECORD_OBJECT, ref.area, i }))->members);
    return group.id;
}

static bool unlink_one(Edit *edit, int32_t area, int32_t id, Numbers *made, Error *err)
{
    RecordRef ref = object_ref(edit, area, id);
    const Object was = *(const Object *)ref_record(edit->world, ref);
    RecordRef source = instance_source(edit->world, area, &was);
    if (source.index < 0 || poise_at(edit->world, ref).empty)
        return error_set(err, "Instance %d shows nothing, so there is nothing to copy.", id);
    bool source_shows = !((const Object *)ref_record(edit->world, source))->invisible;
    pivots_pin(edit, area, &(Numbers){ &ref.index, 1, 1 });
    Bearing goal = bearing_of(edit->world, ref);
    World piece = piece_extract(edit->world, source.area, &(Numbers){ &(int32_t){ was.of }, 1, 1 });
    Numbers copy = { 0 };
    bool good = piece_insert(edit, &piece, (Placing){ .area = area }, &copy, err);
    if (good) {
        Bearing start = bearing_of(edit->world, object_ref(edit, area, copy.items[0]));
        scale_copy(edit, area, &copy, fine_to_units(start.witness), was.scale);
        flag_copy(edit, area, &copy, source_shows, &was);
        ARRAY_PUSH(made, retire_instance(edit, object_ref(edit, area, id), copy.items[0]));
        bring_copy(edit, area, &copy, &goal);
        bring_places(edit, area, piece.areas.items, &start, &goal);
    }
    ARRAY_FREE(&copy);
    world_free(&piece);
    return good;
}

void unlink_selection(Editor *editor)
{
    Document *document = &editor->document;
    Numbers instances = selected_instances(document), made = { 0 };
    Edit edit = document_edit(document);
    Error err;
    bool good = true;
    for (int i = 0; i < instances.count && good; i++)
        good = unlink_one(&edit, document->area, instances.items[i], &made, &err);
    if (!objects_finish_putting(document, &edit, good, &made, &err))
        alert(&editor->shell, "%s", err.message);
    ARRAY_FREE(&instances);
}
