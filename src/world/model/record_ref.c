#include "vrstudio/world/record_ref.h"

#include <string.h>

static const struct {
    const char *noun;
    const RecordType *type;
    const RecordType *holder;
    size_t list; /* its offset in that */
} kinds[RECORD_KIND_COUNT] = {
    [RECORD_WORLD] = { "world", &world_record, NULL, 0 },
    [RECORD_AREA] = { "area", &area_record, &world_record, offsetof(World, areas) },
    [RECORD_GENERAL_CONDITION] = { "general condition", &condition_record, &world_record,
                                   offsetof(World, conditions) },
    [RECORD_INSTRUMENT] = { "instrument", &instrument_record, &world_record, offsetof(World, instruments) },
    [RECORD_CONTROL] = { "control", &control_record, &world_record, offsetof(World, controls) },
    [RECORD_SOUND] = { "sound", &sound_record, &world_record, offsetof(World, sounds) },
    [RECORD_TUNE] = { "tune", &tune_record, &world_record, offsetof(World, tunes) },
    [RECORD_PICTURE] = { "picture", &bitmap_record, &world_record, offsetof(World, pictures) },
    [RECORD_VARIABLE] = { "variable", &variable_record, &world_record, offsetof(World, variables) },
    [RECORD_PROCEDURE] = { "procedure", &procedure_record, &world_record, offsetof(World, procedures) },
    [RECORD_MESSAGE] = { "message", &message_record, &world_record, offsetof(World, messages) },
    [RECORD_OBJECT] = { "object", &object_record, &area_record, offsetof(Area, objects) },
    [RECORD_ENTRANCE] = { "entrance", &entrance_record, &area_record, offsetof(Area, entrances) },
    [RECORD_ANIMATOR] = { "animator", &animator_record, &area_record, offsetof(Area, animators) },
    [RECORD_AREA_CONDITION] = { "condition", &condition_record, &area_record, offsetof(Area, conditions) },
    [RECORD_TRACK] = { "track", &track_record, &area_record, offsetof(Area, tracks) },
};

const RecordType *ref_type(RecordKind kind)
{
    return kinds[kind].type;
}

const char *ref_noun(RecordKind kind)
{
    return kinds[kind].noun;
}

bool ref_in_area(RecordKind kind)
{
    return kinds[kind].holder == &area_record;
}

const Field *ref_list(RecordKind kind)
{
    const RecordType *holder = kinds[kind].holder;
    if (!holder)
        return NULL;
    const Field *field = holder->fields + holder->field_count - 1; /* the lists come last */
    while (field->offset != kinds[kind].list)
        field--;
    return field;
}

const void *ref_holder(const World *world, RecordRef ref)
{
    return ref_in_area(ref.kind) ? (const void *)world_area(world, ref.area) : world;
}

/* Is empty if there is no such area. */
static AnyArray list_of(const World *world, RecordKind kind, int32_t area)
{
    const uint8_t *holder = ref_holder(world, (RecordRef){ kind, area, 0 });
    AnyArray list = { 0 };
    if (holder)
        memcpy(&list, holder + kinds[kind].list, sizeof list);
    return list;
}

static const void *record_in(AnyArray list, RecordKind kind, int index)
{
    return (const uint8_t *)list.items + (size_t)index * kinds[kind].type->size;
}

int ref_count(const World *world, RecordKind kind, int32_t area)
{
    return kind == RECORD_WORLD ? 1 : list_of(world, kind, area).count;
}

const void *ref_record(const World *world, RecordRef ref)
{
    if (ref.kind == RECORD_WORLD)
        return world;
    AnyArray list = list_of(world, ref.kind, ref.area);
    return ref.index >= 0 && ref.index < list.count ? record_in(list, ref.kind, ref.index) : NULL;
}

RecordRef ref_find(const World *world, RecordKind kind, int32_t area, int32_t number)
{
    RecordRef ref = { kind, ref_in_area(kind) ? area : 0, -1 };
    const Area *home = kind == RECORD_OBJECT ? world_area(world, area) : NULL;
    if (home) {
        const Object *object = area_object(home, number);
        ref.index = object ? (int)(object - home->objects.items) : -1;
        return ref;
    }
    const RecordType *type = ref_type(kind);
    AnyArray list = kind == RECORD_WORLD ? (AnyArray){ .count = 1 } : list_of(world, kind, area);
    for (int i = 0; i < list.count && ref.index < 0; i++)
        if (number == (type->numbered ? record_id(type, record_in(list, kind, i)) : i + 1))
            ref.index = i;
    return ref;
}

RecordRef object_index_ref(const ObjectIndex *index, int32_t id)
{
    const Object *object = object_index_find(index, id);
    return (RecordRef){ RECORD_OBJECT, index->area->id,
                        object ? (int)(object - index->area->objects.items) : -1 };
}

int32_t ref_number(const World *world, RecordRef ref)
{
    const RecordType *type = ref_type(ref.kind);
    return type->numbered ? record_id(type, ref_record(world, ref)) : ref.index + 1;
}

const char *ref_name(const World *world, RecordRef ref)
{
    const void *record = ref_record(world, ref);
    FIELD_EACH (field, ref_type(ref.kind))
        if (record && field->kind == FIELD_NAME)
            return field_string(field, record);
    return "";
}

void ref_describe(const World *world, RecordRef ref, Text *out)
{
    const void *record = ref_record(world, ref);
    if (ref_in_area(ref.kind))
        text_print(out, "area %d, ", ref.area);
    text_print(out, "%s",
               ref.kind == RECORD_OBJECT ? object_type_names[((const Object *)record)->type]
                                         : kinds[ref.kind].noun);
    if (ref.kind != RECORD_WORLD)
        text_print(out, " %d", ref_number(world, ref));
    if (*ref_name(world, ref))
        text_print(out, " (%s)", ref_name(world, ref));
}
