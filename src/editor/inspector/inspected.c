#include "inspected.h"

#include "../document/reshape.h"
#include "../document/turn.h"
#include "../objects/instances.h"
#include "vrstudio/world/belongings.h"
#include "vrstudio/world/edition.h"

#include <string.h>

/* Others refer to these, or they go with fields that only a tool can keep in step. */
static const char *const left_out[] = {
    "id", "type", "towards", "points", "colors", "sky_shape", "sky_width"
};

/* One of the selected objects, or of those within them. */
typedef struct {
    const Object *object;
    int owner; /* the selected one that it is or is in, as an index of Parts.owners */
} Part;

typedef struct {
    ARRAY(Part) parts;
    ARRAY(const Object *) owners;
    ARRAY(Poise) poises; /* of those, once find_poises has been called */
} Parts;

static void add_owner(Parts *parts, ObjectIndex *waiting, const Object *owner)
{
    int first = parts->parts.count;
    ARRAY_PUSH(&parts->parts, (Part){ owner, parts->owners.count });
    waiting->places.items[owner->id] = 0;
    for (int i = first; i < parts->parts.count; i++) {
        const Object *object = parts->parts.items[i].object;
        ARRAY_EACH (const int32_t, id, &object->members)
            if (object_index_find(waiting, *id)) {
                ARRAY_PUSH(&parts->parts, (Part){ object_index_find(waiting, *id), parts->owners.count });
                waiting->places.items[*id] = 0;
            }
    }
    ARRAY_PUSH(&parts->owners, owner);
}

/* Groups go first, so that a member that is selected too still moves with its group. */
static Parts parts_of_selection(const Document *document)
{
    ObjectIndex waiting = object_index_new(document_area(document));
    Parts parts = { 0 };
    for (int groups = true; groups >= false; groups--)
        ARRAY_EACH (const int32_t, id, &document->selection.objects) {
            const Object *object = object_index_find(&waiting, *id);
            if (object && (object->type == OBJECT_GROUP) == groups)
                add_owner(&parts, &waiting, object);
        }
    object_index_free(&waiting);
    return parts;
}

static void find_poises(Parts *parts, const Document *document)
{
    const Area *area = document_area(document);
    Standings *standings = standings_new(&document->world);
    ARRAY_EACH (const Object *const, owner, &parts->owners)
        ARRAY_PUSH(&parts->poises, poise_of(standings, area, (int)(*owner - area->objects.items)));
    standings_free(standings);
}

static void parts_free(Parts *parts)
{
    ARRAY_FREE(&parts->parts);
    ARRAY_FREE(&parts->poises);
    ARRAY_FREE(&parts->owners);
}

static bool is_key(const Field *field, const char *key)
{
    return strcmp(field->key, key) == 0;
}

static bool is_editable(const Field *field)
{
    for (int i = 0; i < COUNT_OF(left_out); i++)
        if (is_key(field, left_out[i]))
            return false;
    return field->label && (field_is_plain(field) || field->kind == FIELD_NAME);
}

static bool is_of_the_whole(const Field *field)
{
    return is_key(field, "name") || is_key(field, "pos") || is_key(field, "size") || is_key(field, "rot") ||
           is_key(field, "pivot") || is_key(field, "hint");
}

static bool all_are_instances(const Parts *parts)
{
    ARRAY_EACH (const Object *const, owner, &parts->owners)
        if ((*owner)->type != OBJECT_INSTANCE)
            return false;
    return true;
}

/* A flag or a name that differs is shown as off or empty, so that a click or a word sets it in them all. */
static void compare(Inspected *inspected, const Field *field, const Object *other)
{
    const char *theirs = field_member(field, other);
    char *ours = field_member(field, inspected->shown);
    if (field->kind == FIELD_NAME ? *(char *)field_member(field, inspected->mixed) || !strcmp(theirs, ours)
                                  : !memcmp(theirs, ours, (size_t)field->count * field->size))
        return;
    if (field->kind == FIELD_NAME) {
        *(char *)field_member(field, inspected->mixed) = '~';
        *ours = '\0';
        return;
    }
    for (int i = 0, used = field_used(field, inspected->shown); i < used; i++)
        if (!field_get(field, inspected->mixed, i) &&
            field_get(field, other, i) != field_get(field, inspected->shown, i)) {
            field_set(field, inspected->mixed, i, 1);
            if (field->kind == FIELD_FLAG)
                field_set(field, inspected->shown, i, false);
        }
}

static void compare_axes(Vec3 *shown, Vec3 *mixed, Vec3 own, bool is_first)
{
    if (is_first)
        *shown = own;
    for (Axis axis = AXIS_X; axis < AXIS_COUNT; axis++)
        mixed->axis[axis] |= own.axis[axis] != shown->axis[axis];
}

/* Shows the first in the fields that are of the whole, and compares the others with it. */
static void read_owners(Inspected *inspected, const Parts *parts, const Document *document)
{
    Object *shown = inspected->shown, *mixed = inspected->mixed;
    const Field *name = field_find(&object_record, "name"), *hint = field_find(&object_record, "hint");
    const Area *area = document_area(document);
    Standings *standings = standings_new(&document->world);
    memcpy(shown->name, parts->owners.items[0]->name, sizeof shown->name);
    memcpy(shown->hint, parts->owners.items[0]->hint, sizeof shown->hint);
    for (int i = 0; i < parts->owners.count; i++) {
        const Object *owner = parts->owners.items[i];
        Poise poise = poise_of(standings, area, (int)(owner - area->objects.items));
        compare_axes(&shown->pos, &mixed->pos, poise.box.min, i == 0);
        compare_axes(&shown->size, &mixed->size, box_size(poise.box), i == 0);
        compare_axes(&shown->rot, &mixed->rot, owner->rot, i == 0);
        compare_axes(&shown->pivot, &mixed->pivot, fine_to_units(poise.pivot), i == 0);
        compare(inspected, name, owner);
        compare(inspected, hint, owner);
    }
    standings_free(standings);
}

typedef ARRAY(const Field *) Fields;

/* Compares the parts in those fields, and takes out each field that one of them lacks. It goes part by part,
 * since thousands of them do not stay in the processor's cache from one field to the next. */
static void read_parts(Inspected *inspected, const Parts *parts, Fields *fields)
{
    ARRAY_EACH (const Part, part, &parts->parts) {
        for (int i = fields->count - 1; i >= 0 && part->object->type != OBJECT_GROUP; i--) {
            if (field_used(fields->items[i], part->object))
                compare(inspected, fields->items[i], part->object);
            else
                ARRAY_REMOVE(fields, i);
        }
    }
}

/* Of a field that is of the whole. */
static bool owners_have(const Inspected *inspected, const Field *field, const Parts *parts)
{
    if (is_key(field, "hint"))
        ARRAY_EACH (const Object *const, owner, &parts->owners)
            if (!field_used(field, *owner))
                return false;
    return !is_key(field, "size") || parts->parts.count > 1 ||
           shape_of(((const Object *)inspected->shown)->type)->body;
}

static void list_shared_keys(Inspected *inspected, const Parts *parts)
{
    Fields of_parts = { 0 };
    FIELD_EACH (field, &object_record)
        if (is_editable(field) && !is_of_the_whole(field) &&
            !(is_key(field, "fogless") &&
              all_are_instances(parts))) /* those are drawn as their sources are */
            ARRAY_PUSH(&of_parts, field);
    read_parts(inspected, parts, &of_parts);
    int next = 0;
    FIELD_EACH (field, &object_record) {
        bool parts_have = next < of_parts.count && of_parts.items[next] == field;
        if (parts_have || (is_of_the_whole(field) && owners_have(inspected, field, parts)))
            ARRAY_PUSH(&inspected->keys, field->key);
        next += parts_have;
    }
    ARRAY_FREE(&of_parts);
}

/* The shape with the fewest faces is the one shown, since all have those. */
static void read_objects(Inspected *inspected, const Document *document)
{
    Parts parts = parts_of_selection(document);
    Object *shown = inspected->shown;
    ARRAY_EACH (const Part, part, &parts.parts)
        if (part->object->type != OBJECT_GROUP &&
            (shown->type == OBJECT_GROUP ||
             shape_of(part->object->type)->faces < shape_of(shown->type)->faces))
            *shown = *part->object;
    if (shown->type == OBJECT_INSTANCE && !all_are_instances(&parts))
        shown->type = OBJECT_LINE; /* which has a position and a size to show */
    read_owners(inspected, &parts, document);
    list_shared_keys(inspected, &parts);
    parts_free(&parts);
}

void inspected_read(Inspected *inspected, const Document *document)
{
    inspected_free(inspected);
    inspected->ref = selected_or_area(document);
    const RecordType *type = ref_type(inspected->ref.kind);
    inspected->shown = memory_copy(ref_record(&document->world, inspected->ref), type->size);
    inspected->mixed = memory_new(type->size);
    if (inspected->ref.kind == RECORD_OBJECT)
        read_objects(inspected, document);
    else
        FIELD_EACH (field, type)
            if (is_editable(field))
                ARRAY_PUSH(&inspected->keys, field->key);
    ARRAY_PUSH(&inspected->keys, NULL);
}

static void copy_value(const Field *field, int index, void *to, const void *from)
{
    if (field->kind == FIELD_NAME)
        memcpy(field_member(field, to), field_member(field, from), field->size);
    else
        field_set(field, to, index, field_get(field, from, index));
}

/* Off the grid the gate would round the box and not the points within it, and so bend the shape. */
static Box reshaped(Box box, const Field *field, int axis, const Object *shown, int32_t grid)
{
    Vec3 pos = box.min, size = box_size(box);
    (is_key(field, "pos") ? &pos : &size)->axis[axis] =
        (int32_t)round_div(field_get(field, shown, axis), grid) * grid;
    return box_at(pos, size);
}

/* A position is typed on the axes that an object has before its own turn, and a size on those after. */
static Haul typed_haul(const Parts *parts, int owner, const Field *field, Box to)
{
    const Poise *poise = &parts->poises.items[owner];
    return is_key(field, "pos")
               ? haul_by(&poise->outer, vec3_sub(to.min, poise->box.min))
               : (Haul){ { poise->whole, poise->box, parts->owners.items[owner]->id }, .to = to };
}

static void store_box(const Parts *parts, const Field *field, int axis, const Object *shown, int32_t area_id,
                      Edit *edit)
{
    const Area *area = world_area(edit->world, area_id);
    ARRAY(Haul) hauls = { 0 };
    for (int i = 0; i < parts->owners.count; i++) {
        Box to = reshaped(parts->poises.items[i].box, field, axis, shown, world_edition(edit->world)->grid);
        ARRAY_PUSH(&hauls, typed_haul(parts, i, field, to));
        belongings_carry(edit, area_id, &(Numbers){ &(int32_t){ parts->owners.items[i]->id }, 1, 1 },
                         reshape_for_tracks(&hauls.items[i]));
    }
    ARRAY(const Haul *) by_index = { 0 };
    ARRAY_RESIZE(&by_index, area->objects.count);
    ARRAY_EACH (const Part, part, &parts->parts)
        by_index.items[part->object - area->objects.items] = &hauls.items[part->owner];
    objects_haul_each(edit, area_id, by_index.items);
    ARRAY_FREE(&by_index);
    ARRAY_FREE(&hauls);
}

static RecordRef ref_of(const Area *area, const Object *object)
{
    return (RecordRef){ RECORD_OBJECT, area->id, (int)(object - area->objects.items) };
}

static void store_in_owner(const Parts *parts, int owner, const Field *field, int index, const Object *shown,
                           RecordRef ref, Edit *edit)
{
    const Object *object = parts->owners.items[owner];
    if (is_key(field, "pivot")) {
        Vec3 pivot = fine_to_units(parts->poises.items[owner].pivot);
        pivot.axis[index] = shown->pivot.axis[index];
        object_set_pivot(edit, ref, &pivot);
    } else if (field->kind == FIELD_NAME) {
        copy_value(field, index, edit_change(edit, ref), shown);
    } else {
        instance_show(edit, ref, is_key(field, "from") ? shown->from : object->from,
                      is_key(field, "of") ? shown->of : object->of);
    }
}

void inspected_store(const Inspected *inspected, const Field *field, int index, const Document *document,
                     Edit *edit)
{
    if (inspected->ref.kind != RECORD_OBJECT) {
        copy_value(field, index, edit_change(edit, inspected->ref), inspected->shown);
        return;
    }
    const Area *area = document_area(document);
    const Object *shown = inspected->shown;
    Parts parts = parts_of_selection(document);
    find_poises(&parts, document);
    if (is_key(field, "pos") || is_key(field, "size")) {
        store_box(&parts, field, index, shown, area->id, edit);
    } else if (is_key(field, "rot")) {
        objects_set_angle(edit, area->id, &document->selection.objects, (Axis)index, shown->rot.axis[index]);
    } else if (is_of_the_whole(field) || is_key(field, "of") || is_key(field, "from")) {
        for (int i = 0; i < parts.owners.count; i++)
            store_in_owner(&parts, i, field, index, shown, ref_of(area, parts.owners.items[i]), edit);
    } else {
        bool paints = is_key(field, "shades");
        ARRAY_EACH (const Part, part, &parts.parts) {
            RecordRef ref = ref_of(area, part->object);
            if (index < field_used(field, part->object))
                copy_value(field, index, paints ? edit_adjust(edit, ref) : edit_change(edit, ref), shown);
        }
    }
    parts_free(&parts);
}

void inspected_free(Inspected *inspected)
{
    free(inspected->shown);
    free(inspected->mixed);
    ARRAY_FREE(&inspected->keys);
    *inspected = (Inspected){ 0 };
}
