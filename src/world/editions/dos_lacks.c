/* What 1991 lacks is whatever needs a feature that the edition has not, or came with version 2. */
#include "vrstudio/world/dos.h"

#include "dos_rules.h"

#include <string.h>

/* Those of such fields that are nevertheless written, or said in another way. Any other is refused. */
static const struct {
    const RecordType *type;
    const char *key;
} translated[] = {
    { &world_record, "id" },           { &world_record, "edition" }, { &world_record, "prompts" },
    { &world_record, "sound_driver" }, { &world_record, "sounds" },  { &area_record, "step" },
    { &object_record, "rot" },         { &object_record, "pivot" },  { &object_record, "of" },
    { &object_record, "from" },        { &object_record, "move" },   { &object_record, "scale" },
    { &variable_record, "scope" },     { &entrance_record, "with" }, { &instrument_record, "wraps" },
    { &animator_record, "autostart" },
};

static bool is_translated(const RecordType *type, const Field *field)
{
    for (int i = 0; i < COUNT_OF(translated); i++)
        if (translated[i].type == type && strcmp(translated[i].key, field->key) == 0)
            return true;
    return type == &world_record && dos_is_setting(field);
}

static bool has(Features needs)
{
    return features_have(editions[EDITION_DOS]->features, needs);
}

/* Whether the value is the one that a world of 1991 has, which for a later key need not be its default. */
static bool is_as_in_1991(const Field *field, const void *record)
{
    if (field->since == 1 || field->timeless || !field_is_plain(field))
        return field_is_initial(field, record);
    for (int i = 0; i < field_used(field, record); i++)
        if (field_get(field, record, i))
            return false;
    return true;
}

/* Returns what the record's value of the field needs. */
static Features value_needs(const Field *field, const void *record)
{
    if (is_as_in_1991(field, record))
        return FEATURE_NONE;
    int64_t value = field->kind == FIELD_CHOICE ? field_get(field, record, 0) : 0;
    return field_needs(field) | (field->choice_needs ? field->choice_needs[value] : 0) |
           (field->old_max && value > field->old_max ? FEATURE_VERSION_2 : 0);
}

typedef struct {
    const World *world;
    LackVisitor *visit;
    void *context;
} Search;

static bool is_list_of_kind(const Field *field)
{
    for (RecordKind kind = RECORD_WORLD + 1; field->kind == FIELD_LIST && kind < RECORD_KIND_COUNT; kind++)
        if (ref_list(kind) == field)
            return true;
    return false;
}

/* Where nothing is animated, nothing is there to be let by. */
static bool yields_to_nothing(const World *world, RecordRef ref, const Field *field)
{
    return strcmp(field->key, "yields") == 0 && !world_area(world, ref.area)->animators.count;
}

/* An instance is translated. Of a type that 1991 lacks, nothing more need be said than that. */
static void search_record(const Search *search, RecordRef ref, const void *record)
{
    const RecordType *type = ref_type(ref.kind);
    FIELD_EACH (field, type) {
        bool is_type = field->choice_needs && field->required;
        if (has(value_needs(field, record)) || is_translated(type, field) || is_list_of_kind(field) ||
            yields_to_nothing(search->world, ref, field) ||
            (is_type && type == &object_record && ((const Object *)record)->type == OBJECT_INSTANCE))
            continue;
        search->visit(search->context, ref, field, record);
        if (is_type)
            return;
    }
}

static void search_list(const Search *search, RecordKind kind, int32_t area)
{
    RecordRef ref = { kind, area, 0 };
    const Field *list = ref_list(kind);
    const void *holder = ref_holder(search->world, ref);
    for (; ref.index < field_array(list, holder).count; ref.index++) {
        if (has(field_needs(list)))
            search_record(search, ref, field_item(list, holder, ref.index));
        else if (!is_translated(&world_record, list))
            search->visit(search->context, ref, list, field_item(list, holder, ref.index));
    }
}

void dos_each_lack(const World *world, LackVisitor *visit, void *context)
{
    Search search = { world, visit, context };
    search_record(&search, (RecordRef){ .kind = RECORD_WORLD }, world);
    for (RecordKind kind = RECORD_WORLD + 1; kind < RECORD_KIND_COUNT; kind++)
        for (int i = 0; i < (ref_in_area(kind) ? world->areas.count : 1); i++)
            search_list(&search, kind, ref_in_area(kind) ? world->areas.items[i].id : 0);
}

static void add_needs(void *features, RecordRef ref, const Field *field, const void *record)
{
    (void)ref;
    *(Features *)features |= field->kind == FIELD_LIST ? field_needs(field) : value_needs(field, record);
}

/* Turned objects are translated, but their fields must still be within reach. */
static bool has_turned_object(const World *world)
{
    ARRAY_EACH (const Area, area, &world->areas)
        ARRAY_EACH (const Object, object, &area->objects)
            if (object_is_turned(object) || object->type == OBJECT_INSTANCE)
                return true;
    return false;
}

Features world_offers(const World *world)
{
    Features features = world_edition(world)->features;
    if (world->edition != EDITION_DOS)
        return features;
    dos_each_lack(world, add_needs, &features);
    return features | (world->sounds.count ? FEATURE_SOUNDS : 0) |
           (has_turned_object(world) ? FEATURE_TURNING | FEATURE_VERSION_2 : 0);
}
