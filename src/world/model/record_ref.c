#include "vrstudio/world/record_ref.h"

static const struct {
    const char *noun;
    const RecordType *type;
    const RecordType *holder;
    const char *list;
} kinds[RECORD_KIND_COUNT] = {
    [RECORD_WORLD] = { "world", &world_record, NULL, NULL },
    [RECORD_AREA] = { "area", &area_record, &world_record, "areas" },
    [RECORD_GENERAL_CONDITION] = { "general condition", &condition_record, &world_record, "conditions" },
    [RECORD_INSTRUMENT] = { "instrument", &instrument_record, &world_record, "instruments" },
    [RECORD_CONTROL] = { "control", &control_record, &world_record, "controls" },
    [RECORD_SOUND] = { "sound", &sound_record, &world_record, "sounds" },
    [RECORD_TUNE] = { "tune", &tune_record, &world_record, "tunes" },
    [RECORD_PICTURE] = { "picture", &bitmap_record, &world_record, "pictures" },
    [RECORD_VARIABLE] = { "variable", &variable_record, &world_record, "variables" },
    [RECORD_PROCEDURE] = { "procedure", &procedure_record, &world_record, "procedures" },
    [RECORD_MESSAGE] = { "message", &message_record, &world_record, "messages" },
    [RECORD_OBJECT] = { "object", &object_record, &area_record, "objects" },
    [RECORD_ENTRANCE] = { "entrance", &entrance_record, &area_record, "entrances" },
    [RECORD_ANIMATOR] = { "animator", &animator_record, &area_record, "animators" },
    [RECORD_AREA_CONDITION] = { "condition", &condition_record, &area_record, "conditions" },
    [RECORD_TRACK] = { "track", &track_record, &area_record, "tracks" },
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
    return kinds[kind].holder ? field_find(kinds[kind].holder, kinds[kind].list) : NULL;
}

const void *ref_holder(const World *world, RecordRef ref)
{
    return ref_in_area(ref.kind) ? (const void *)world_area(world, ref.area) : world;
}

int ref_count(const World *world, RecordKind kind, int32_t area)
{
    if (kind == RECORD_WORLD)
        return 1;
    const void *holder = ref_holder(world, (RecordRef){ kind, area, 0 });
    return holder ? field_array(ref_list(kind), holder).count : 0;
}

const void *ref_record(const World *world, RecordRef ref)
{
    if (ref.kind == RECORD_WORLD)
        return world;
    const Field *list = ref_list(ref.kind);
    const void *holder = ref_holder(world, ref);
    bool present = holder && ref.index >= 0 && ref.index < field_array(list, holder).count;
    return present ? field_item(list, holder, ref.index) : NULL;
}

RecordRef ref_find(const World *world, RecordKind kind, int32_t area, int32_t number)
{
    RecordRef ref = { kind, ref_in_area(kind) ? area : 0, -1 };
    const RecordType *type = ref_type(kind);
    const Field *list = ref_list(kind);
    const void *holder = ref_holder(world, ref);
    int count = ref_count(world, kind, area);
    for (int i = 0; i < count && ref.index < 0; i++)
        if (number == (type->numbered ? record_id(type, field_item(list, holder, i)) : i + 1))
            ref.index = i;
    return ref;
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
