#include "shelf.h"

#include "vrstudio/world/group.h"
#include "vrstudio/world/references.h"
#include "vrstudio/world/standing.h"

static int compare_numbers(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Returns the id of the copy of the object at that index, or 0 if it is not among these. */
static int32_t copy_among(const Shelved *shelved, int32_t index)
{
    const Numbers *indices = &shelved->indices;
    const int32_t *found =
        bsearch(&index, indices->items, (size_t)indices->count, sizeof index, compare_numbers);
    return found ? shelved->first + (int32_t)(found - indices->items) : 0;
}

static bool descends_from(const Numbers *parents, int index, int group)
{
    while (index != NO_GROUP && index != group)
        index = parents->items[index];
    return index == group;
}

/* Returns the index of the furthest group that turns the source and not the instance, or else the source's.
 */
static int root_of(Shelf *shelf, RecordRef instance, RecordRef source)
{
    const Area *area = world_area(shelf->world, source.area);
    Numbers *parents = &shelf->parents[source.area];
    if (!parents->count)
        *parents = group_parents(area);
    int root = source.index;
    for (int at = parents->items[root]; at != NO_GROUP; at = parents->items[at])
        if (object_is_turned(&area->objects.items[at]) &&
            (instance.area != source.area || !descends_from(parents, instance.index, at)))
            root = at;
    return root;
}

static void copy_shapes(Shelf *shelf, const Shelved *shelved)
{
    const Area *area = world_area(shelf->world, shelved->area);
    ObjectIndex objects = object_index_new(area);
    ARRAY_EACH (const int32_t, index, &shelved->indices) {
        Object copy;
        record_copy(&object_record, &copy, &area->objects.items[*index]);
        copy.id = shelf->copies.objects.count + 1;
        *copy.name = '\0';
        string_replace(&copy.fcl, NULL);
        copy.members.count = 0;
        ARRAY_EACH (const int32_t, id, &area->objects.items[*index].members)
            if (object_index_find(&objects, *id))
                ARRAY_PUSH(&copy.members, copy_among(shelved, objects.places.items[*id] - 1));
        ARRAY_PUSH(&shelf->copies.objects, copy);
    }
    object_index_free(&objects);
}

static void follow_inner_instances(Shelf *shelf, const Shelved *shelved)
{
    for (int i = 0; i < shelved->indices.count; i++) {
        RecordRef ref = { RECORD_OBJECT, shelved->area, shelved->indices.items[i] };
        const Object *object = ref_record(shelf->world, ref);
        if (object->type != OBJECT_INSTANCE)
            continue;
        RecordRef source = instance_source(shelf->world, ref.area, object);
        int32_t of = source.area == ref.area ? copy_among(shelved, source.index) : 0;
        of = of ? of : shelf_add(shelf, ref);
        shelf->copies.objects.items[shelved->first - 1 + i].of = of;
        shelf->copies.objects.items[shelved->first - 1 + i].from = 0;
    }
}

int32_t shelf_add(Shelf *shelf, RecordRef instance)
{
    RecordRef source = instance_source(shelf->world, instance.area, ref_record(shelf->world, instance));
    if (source.index < 0)
        return 0;
    const Area *area = world_area(shelf->world, source.area);
    int32_t root = area->objects.items[root_of(shelf, instance, source)].id;
    ARRAY_EACH (const Shelved, known, &shelf->shelved)
        if (known->area == area->id && known->root == root)
            return copy_among(known, source.index);
    Shelved shelved = { area->id, root, shelf->copies.objects.count + 1,
                        group_expand(area, &(Numbers){ &root, 1, 1 }) };
    ARRAY_PUSH(&shelf->shelved, shelved);
    copy_shapes(shelf, &shelved);
    follow_inner_instances(shelf, &shelved);
    return copy_among(&shelved, source.index);
}

void shelf_free(Shelf *shelf)
{
    record_free(&area_record, &shelf->copies);
    ARRAY_EACH (Shelved, shelved, &shelf->shelved)
        ARRAY_FREE(&shelved->indices);
    ARRAY_FREE(&shelf->shelved);
    for (int area = 0; area <= GLOBALS_AREA; area++)
        ARRAY_FREE(&shelf->parents[area]);
}

static int32_t id_among(const ObjectIndex *copies, const Numbers *ids, int32_t id)
{
    return object_index_find(copies, id) ? ids->items[copies->places.items[id] - 1] : 0;
}

Numbers shelf_put(Edit *edit, const Area *copies)
{
    if (!world_area(edit->world, GLOBALS_AREA)) {
        Area globals;
        record_init(&area_record, &globals);
        globals.id = GLOBALS_AREA;
        edit_add(edit, RECORD_AREA, 0, &globals);
    }
    Numbers ids =
        references_free_numbers(edit->world, RECORD_OBJECT, GLOBALS_AREA, copies->objects.count, NULL);
    ARRAY_RESIZE(&ids, copies->objects.count); /* if there are too few, the gate refuses so many of id 0 */
    ObjectIndex index = object_index_new(copies);
    for (int i = 0; i < copies->objects.count; i++) {
        Object *copy = edit_add(edit, RECORD_OBJECT, GLOBALS_AREA, &copies->objects.items[i]);
        copy->id = ids.items[i];
        copy->of = copy->type == OBJECT_INSTANCE ? id_among(&index, &ids, copy->of) : copy->of;
        ARRAY_EACH (int32_t, member, &copy->members)
            *member = id_among(&index, &ids, *member);
    }
    object_index_free(&index);
    return ids;
}
