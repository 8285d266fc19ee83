/* Puts the parts of a piece in their places. */
#include "insert.h"

#include "conditions.h"
#include "shelf.h"
#include "supplies.h"
#include "twins.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

void instance_point(Object *instance, int32_t area, int32_t source_area, int32_t source)
{
    instance->of = source;
    instance->from = source_area == area ? 0 : source_area;
}

void pivot_offset(Object *object, Vec3 offset)
{
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        if (object->pivot.axis[axis] != OWN_MIDDLE)
            object->pivot.axis[axis] += offset.axis[axis];
}

static void dress(Insertion *insertion, Object *object)
{
    for (int face = 0; face < shape_of(object->type)->faces; face++)
        object->shades[face] = matching_shade(insertion, object->shades[face]);
    object->ink = matching_shade(insertion, object->ink);
    ARRAY_EACH (Skin, skin, &object->skins)
        skin->picture = renumbered(insertion, RECORD_PICTURE, skin->picture);
}

/* It stands where its source does, moved on. So it needs moving itself only if its source stays put. */
static void place_instance(const Insertion *insertion, Object *instance)
{
    int32_t area = insertion->placing.area, from = instance->from ? instance->from : insertion->source->id;
    int32_t part = from == insertion->source->id ? fresh_number(insertion, RECORD_OBJECT, instance->of) : 0;
    const Insertion *shelf = insertion->shelf;
    if (part) {
        instance_point(instance, area, area, part);
        pivot_offset(instance, insertion->placing.offset);
        return;
    }
    if (shelf && from == shelf->source->id)
        instance_point(instance, area, GLOBALS_AREA, fresh_number(shelf, RECORD_OBJECT, instance->of));
    else if (insertion->placing.foreign)
        instance_point(instance, area, area, 0);
    else
        instance_point(instance, area, from, instance->of);
    instance->move = vec3_add(instance->move, insertion->placing.offset);
}

static void place_object(Insertion *insertion, void *part)
{
    Object *object = part;
    if (object->type == OBJECT_INSTANCE)
        place_instance(insertion, object);
    else
        pivot_offset(object, insertion->placing.offset);
    if (!shape_of(object->type)->holder)
        object->pos = vec3_add(object->pos, insertion->placing.offset);
    dress(insertion, object);
    ARRAY_EACH (int32_t, member, &object->members)
        *member = renumbered(insertion, RECORD_OBJECT, *member);
}

static void place_entrance(Insertion *insertion, void *part)
{
    Entrance *entrance = part;
    entrance->pos = vec3_add(entrance->pos, insertion->placing.offset);
    entrance->with = fresh_number(insertion, RECORD_OBJECT, entrance->with);
}

static void place_track(Insertion *insertion, void *part)
{
    track_carry(part, (Carriage){ .to = box_of_point(insertion->placing.offset) });
}

static void (*const placers[RECORD_KIND_COUNT])(Insertion *insertion, void *part) = {
    [RECORD_OBJECT] = place_object,
    [RECORD_ENTRANCE] = place_entrance,
    [RECORD_TRACK] = place_track,
};

static void put_parts(Insertion *insertion, RecordKind kind)
{
    const Field *list = ref_list(kind);
    RecordRef ref = { kind, insertion->placing.area, 0 };
    int count = ref_count(insertion->edit->world, kind, ref.area);
    for (int i = 0; i < field_array(list, insertion->source).count; i++) {
        const void *theirs = field_item(list, insertion->source, i);
        if (!fresh_number(insertion, kind, record_id(list->type, theirs)))
            continue;
        ref.index = count++;
        if (insertion_returns(insertion))
            ref.index = min32(ref.index, insertion->places[kind].items[i]);
        void *part = edit_plan_insertion(insertion->edit, ref, theirs);
        rename_part(insertion, kind, part);
        if (placers[kind])
            placers[kind](insertion, part);
        ARRAY_PUSH(&insertion->arrived, ref);
    }
    edit_redo(insertion->edit);
}

static void list_outermost(const Insertion *insertion, Numbers *added)
{
    bool is_member[MOST_ID + 1] = { 0 };
    ARRAY_EACH (const Object, object, &insertion->source->objects)
        ARRAY_EACH (const int32_t, member, &object->members)
            is_member[*member] = true;
    ARRAY_EACH (const Object, object, &insertion->source->objects)
        if (!is_member[object->id])
            ARRAY_PUSH(added, renumbered(insertion, RECORD_OBJECT, object->id));
}

bool put_piece(Insertion *insertion, Numbers *added, Error *err)
{
    const World *world = insertion->edit->world;
    if (!put_supplies(insertion, err))
        return false;
    for (int i = 0; i < COUNT_OF(part_kinds); i++)
        if (!allot_parts(insertion, part_kinds[i], err))
            return false;
    for (int i = 0; i < COUNT_OF(part_kinds); i++)
        put_parts(insertion, part_kinds[i]);
    if (world->nested_groups != insertion->piece->nested_groups) {
        Area *area = (Area *)world_area(world, insertion->placing.area);
        groups_relist(area, world->nested_groups, area->objects.count - insertion->source->objects.count);
    }
    insertion_forget(insertion);
    if (!put_procedures(insertion, err))
        return false;
    ARRAY_EACH (const RecordRef, ref, &insertion->arrived)
        rewrite_arrival(insertion, *ref);
    if (added)
        list_outermost(insertion, added);
    return true;
}

static bool put_with_conditions(Insertion *insertion, Numbers *added, Error *err)
{
    if (!put_piece(insertion, added, err))
        return false;
    put_conditions(insertion);
    return true;
}

/* The sources go first, to GLOBALS_AREA but in the colours of their instances' area. */
static bool put_after_shelf(Insertion *insertion, const World *piece, Numbers *added, Error *err)
{
    World sources = piece_side(piece, 1);
    shelf_make(insertion->edit, GLOBALS_AREA);
    Insertion shelf =
        insertion_new(insertion->edit, &sources, (Placing){ GLOBALS_AREA, .foreign = true }, NULL);
    shelf.ours = insertion->ours;
    bool good = insertion_finds_twins(&shelf) || put_piece(&shelf, NULL, err);
    memory_swap(&insertion->fresh[RECORD_VARIABLE], &shelf.fresh[RECORD_VARIABLE], sizeof(Numbers));
    insertion_forget(insertion);
    insertion->shelf = &shelf;
    good = good && put_with_conditions(insertion, added, err);
    insertion->shelf = NULL;
    insertion_free(&shelf);
    piece_side_free(&sources);
    return good;
}

bool piece_insert(Edit *edit, const World *piece, Placing placing, Numbers *added, Error *err)
{
    if (world_language(edit->world) != world_language(piece))
        return error_set(err, "This was made for the %s edition, whose rules differ from this %s world's",
                         world_edition(piece)->title, world_edition(edit->world)->title);
    World wanted = without_known_conditions(edit->world, piece);
    World parts = piece_side(&wanted, 0);
    Insertion insertion = insertion_new(edit, &parts, placing, NULL);
    bool good = piece->areas.count > 1 ? put_after_shelf(&insertion, piece, added, err)
                                       : put_with_conditions(&insertion, added, err);
    insertion_free(&insertion);
    piece_side_free(&parts);
    ARRAY_FREE(&wanted.conditions);
    return good;
}
