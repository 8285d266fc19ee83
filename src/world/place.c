#include "vrstudio/world/place.h"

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
    [RECORD_VARIABLE] = { "variable", &variable_record, &world_record, "variables" },
    [RECORD_PROCEDURE] = { "procedure", &procedure_record, &world_record, "procedures" },
    [RECORD_MESSAGE] = { "message", &message_record, &world_record, "messages" },
    [RECORD_OBJECT] = { "object", &object_record, &area_record, "objects" },
    [RECORD_ENTRANCE] = { "entrance", &entrance_record, &area_record, "entrances" },
    [RECORD_ANIMATOR] = { "animator", &animator_record, &area_record, "animators" },
    [RECORD_AREA_CONDITION] = { "condition", &condition_record, &area_record, "conditions" },
    [RECORD_TRACK] = { "track", &track_record, &area_record, "tracks" },
};

const RecordType *place_type(RecordKind kind)
{
    return kinds[kind].type;
}

const char *place_noun(RecordKind kind)
{
    return kinds[kind].noun;
}

bool place_in_area(RecordKind kind)
{
    return kinds[kind].holder == &area_record;
}

const Field *place_list(RecordKind kind)
{
    return kinds[kind].holder ? field_find(kinds[kind].holder, kinds[kind].list) : NULL;
}

const void *place_holder(const World *world, Place place)
{
    return place_in_area(place.kind) ? (const void *)world_area(world, place.area) : world;
}

int place_count(const World *world, RecordKind kind, int32_t area)
{
    if (kind == RECORD_WORLD)
        return 1;
    const void *holder = place_holder(world, (Place){ kind, area, 0 });
    return holder ? field_array(place_list(kind), holder).count : 0;
}

const void *place_record(const World *world, Place place)
{
    if (place.kind == RECORD_WORLD)
        return world;
    const Field *list = place_list(place.kind);
    const void *holder = place_holder(world, place);
    bool present = holder && place.index >= 0 && place.index < field_array(list, holder).count;
    return present ? field_item(list, holder, place.index) : NULL;
}

Place place_find(const World *world, RecordKind kind, int32_t area, int32_t number)
{
    Place place = { kind, place_in_area(kind) ? area : 0, -1 };
    const RecordType *type = place_type(kind);
    const Field *list = place_list(kind);
    const void *holder = place_holder(world, place);
    int count = place_count(world, kind, area);
    for (int i = 0; i < count && place.index < 0; i++)
        if (number == (type->numbered ? record_id(type, field_item(list, holder, i)) : i + 1))
            place.index = i;
    return place;
}

int32_t place_number(const World *world, Place place)
{
    const RecordType *type = place_type(place.kind);
    return type->numbered ? record_id(type, place_record(world, place)) : place.index + 1;
}

const char *place_name(const World *world, Place place)
{
    const void *record = place_record(world, place);
    FIELD_EACH (field, place_type(place.kind))
        if (record && field->kind == FIELD_NAME)
            return field_string(field, record);
    return "";
}

void place_describe(const World *world, Place place, Text *out)
{
    const void *record = place_record(world, place);
    if (place_in_area(place.kind))
        text_print(out, "area %d, ", place.area);
    text_print(out, "%s",
               place.kind == RECORD_OBJECT ? object_type_names[((const Object *)record)->type]
                                           : kinds[place.kind].noun);
    if (place.kind != RECORD_WORLD)
        text_print(out, " %d", place_number(world, place));
    if (*place_name(world, place))
        text_print(out, " (%s)", place_name(world, place));
}
