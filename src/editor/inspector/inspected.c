#include "inspected.h"

#include "vrstudio/world/belongings.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/transform.h"

#include <string.h>

/* Others refer to these, or they go with fields that only a tool can keep in step. */
static const char *const left_out[] = {
    "id", "type", "towards", "points", "colors", "sky_shape", "sky_width"
};

/* One of the selected objects, or of those within them. */
typedef struct {
    const Object *object;
    int owner; /* the selected one that it is or is in, as an index of Parts.boxes */
} Part;

typedef struct {
    ARRAY(Part) parts;
    ARRAY(Box) boxes;
    ARRAY(const Object *) owners;
} Parts;

static void add_owner(Parts *parts, ObjectIndex *waiting, const Object *owner)
{
    int first = parts->parts.count;
    Box box = { 0 };
    bool boxed = false;
    ARRAY_PUSH(&parts->parts, (Part){ owner, parts->boxes.count });
    waiting->places.items[owner->id] = 0;
    for (int i = first; i < parts->parts.count; i++) {
        const Object *object = parts->parts.items[i].object;
        if (object->type != OBJECT_GROUP)
            box = boxed ? box_union(box, object_box(object)) : object_box(object);
        boxed |= object->type != OBJECT_GROUP;
        ARRAY_EACH (const int32_t, id, &object->members)
            if (object_index_find(waiting, *id)) {
                ARRAY_PUSH(&parts->parts, (Part){ object_index_find(waiting, *id), parts->boxes.count });
                waiting->places.items[*id] = 0;
            }
    }
    ARRAY_PUSH(&parts->boxes, box);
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

static void parts_free(Parts *parts)
{
    ARRAY_FREE(&parts->parts);
    ARRAY_FREE(&parts->boxes);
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
    return is_key(field, "name") || is_key(field, "pos") || is_key(field, "size");
}

/* A flag or a name that differs is shown as off or empty, so that a click or a word sets it in them all. */
static void compare(Inspected *inspected, const Field *field, const Object *other)
{
    if (field->kind == FIELD_NAME) {
        if (strcmp(field_string(field, other), field_string(field, inspected->shown)) == 0)
            return;
        *(char *)field_member(field, inspected->mixed) = '~';
        *(char *)field_member(field, inspected->shown) = '\0';
        return;
    }
    for (int i = 0; i < field_used(field, inspected->shown); i++)
        if (field_get(field, other, i) != field_get(field, inspected->shown, i)) {
            field_set(field, inspected->mixed, i, 1);
            if (field->kind == FIELD_FLAG)
                field_set(field, inspected->shown, i, false);
        }
}

static void show_owner(Object *shown, const Parts *parts, int owner)
{
    memcpy(shown->name, parts->owners.items[owner]->name, sizeof shown->name);
    shown->pos = parts->boxes.items[owner].min;
    shown->size = box_size(parts->boxes.items[owner]);
}

/* Returns whether they all have the field. */
static bool share(Inspected *inspected, const Field *field, const Parts *parts)
{
    if (is_of_the_whole(field)) {
        Object owner = *(const Object *)inspected->shown;
        for (int i = 1; i < parts->owners.count; i++) {
            show_owner(&owner, parts, i);
            compare(inspected, field, &owner);
        }
        return !is_key(field, "size") || parts->parts.count > 1 || shape_of(owner.type)->body;
    }
    ARRAY_EACH (const Part, part, &parts->parts) {
        if (part->object->type == OBJECT_GROUP)
            continue;
        if (!field_used(field, part->object))
            return false;
        compare(inspected, field, part->object);
    }
    return true;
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
    show_owner(shown, &parts, 0);
    FIELD_EACH (field, &object_record)
        if (is_editable(field) && share(inspected, field, &parts))
            ARRAY_PUSH(&inspected->keys, field->key);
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

void inspected_store(const Inspected *inspected, const Field *field, int index, const Document *document,
                     Edit *edit)
{
    if (inspected->ref.kind != RECORD_OBJECT) {
        copy_value(field, index, edit_change(edit, inspected->ref), inspected->shown);
        return;
    }
    const Area *area = document_area(document);
    Parts parts = parts_of_selection(document);
    bool named = is_key(field, "name");
    ARRAY_EACH (const Part, part, &parts.parts) {
        if (named ? part->object != parts.owners.items[part->owner]
                  : index >= field_used(field, part->object))
            continue;
        Object *object = edit_change(
            edit, (RecordRef){ RECORD_OBJECT, area->id, (int)(part->object - area->objects.items) });
        Box box = parts.boxes.items[part->owner];
        if (!is_of_the_whole(field) || named) {
            copy_value(field, index, object, inspected->shown);
            continue;
        }
        Box to = reshaped(box, field, index, inspected->shown, world_edition(&document->world)->grid);
        object_stretch(object, box, to);
        if (object == parts.owners.items[part->owner])
            belongings_carry(edit, area->id, &(Numbers){ &object->id, 1, 1 }, (Carriage){ box, .to = to });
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
