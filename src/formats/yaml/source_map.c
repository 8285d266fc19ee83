#include "vrstudio/formats/source_map.h"

#include "events.h"

#include <string.h>

typedef struct {
    Events in;
    const World *world;
    SourceMap map;
} Mapper;

static int compare_refs(RecordRef a, RecordRef b)
{
    if (a.kind != b.kind)
        return (int)a.kind - (int)b.kind;
    return a.area != b.area ? a.area - b.area : a.index - b.index;
}

/* A record's keys follow it. */
static int compare_sources(const void *left, const void *right)
{
    const Source *a = left, *b = right;
    int order = compare_refs(a->ref, b->ref);
    return order ? order : (a->field ? a->line : 0) - (b->field ? b->line : 0);
}

/* Returns the first ref of the list that has that key in a record; its kind is RECORD_WORLD if none has. */
static RecordRef list_within(const World *world, RecordRef holder, const char *key)
{
    const Area *area = holder.kind == RECORD_AREA ? ref_record(world, holder) : NULL;
    if (area || holder.kind == RECORD_WORLD)
        for (RecordKind kind = RECORD_AREA; kind < RECORD_KIND_COUNT; kind++)
            if (ref_in_area(kind) == (area != NULL) && string_same(key, ref_list(kind)->key))
                return (RecordRef){ kind, area ? area->id : 0, 0 };
    return (RecordRef){ .kind = RECORD_WORLD };
}

static bool map_record(Mapper *mapper, RecordRef ref);

static bool map_list(Mapper *mapper, RecordRef ref)
{
    for (; events_next(&mapper->in); ref.index++) {
        if (events_at(&mapper->in, YAML_SEQUENCE_END_EVENT))
            return true;
        if (!map_record(mapper, ref))
            return false;
    }
    return false;
}

static bool map_pair(Mapper *mapper, Source *source)
{
    Events *in = &mapper->in;
    const char *key = string_or_empty(events_text(in));
    bool script = string_same(key, "fcl");
    RecordRef list = list_within(mapper->world, source->ref, key);
    const Field *field = events_line(in) > source->line ? field_find(ref_type(source->ref.kind), key) : NULL;
    if (field)
        ARRAY_PUSH(&mapper->map, (Source){ source->ref, field, .line = events_line(in) });
    if (!events_next(in))
        return false;
    if (script && events_text(in)) {
        source->verbatim = in->event.data.scalar.style == YAML_LITERAL_SCALAR_STYLE;
        source->script_line = events_line(in) + source->verbatim;
    }
    return list.kind != RECORD_WORLD && events_at(in, YAML_SEQUENCE_START_EVENT) ? map_list(mapper, list)
                                                                                 : events_skip(in);
}

static bool map_record(Mapper *mapper, RecordRef ref)
{
    Events *in = &mapper->in;
    Source source = { .ref = ref, .line = events_line(in) };
    if (!events_at(in, YAML_MAPPING_START_EVENT))
        return false;
    while (events_next(in)) {
        if (events_at(in, YAML_MAPPING_END_EVENT)) {
            ARRAY_PUSH(&mapper->map, source);
            return true;
        }
        if (!map_pair(mapper, &source))
            return false;
    }
    return false;
}

SourceMap source_map_read(const World *world, const uint8_t *data, size_t size)
{
    Mapper mapper = { .world = world };
    Error ignored;
    events_open(&mapper.in, data, size, &ignored);
    if (events_begin(&mapper.in) && map_record(&mapper, (RecordRef){ .kind = RECORD_WORLD }))
        qsort(mapper.map.items, (size_t)mapper.map.count, sizeof(Source), compare_sources);
    else
        ARRAY_FREE(&mapper.map);
    events_close(&mapper.in);
    return mapper.map;
}

static bool begins_with(const char *text, const char *word, const char *ends)
{
    return word && strncmp(text, word, strlen(word)) == 0 && text[strlen(word)] &&
           strchr(ends, text[strlen(word)]);
}

/* A message is about a field if it opens with the key, or quotes the key or the label. */
static bool is_about(const char *message, const Field *field)
{
    const char *quote = strchr(message, '"');
    return begins_with(message, field->key, " ") || (quote && (begins_with(quote + 1, field->key, "\":") ||
                                                               begins_with(quote + 1, field->label, "\":")));
}

int source_map_line(const SourceMap *map, RecordRef ref, int script_line, const char *message)
{
    const Source *source = map->items ? bsearch(&(Source){ .ref = ref }, map->items, (size_t)map->count,
                                                sizeof(Source), compare_sources)
                                      : NULL;
    if (!source)
        return 0;
    if (script_line && source->script_line)
        return source->script_line + (source->verbatim ? script_line - 1 : 0);
    for (const Source *key = source + 1; key < map->items + map->count && key->field; key++)
        if (is_about(message, key->field))
            return key->line;
    return source->line;
}
