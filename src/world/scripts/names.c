/* An index of the records of a world by name. */
#include "name_table.h"

#include <string.h>

static const RecordKind meanings[] = {
    [OPERAND_VARIABLE] = RECORD_VARIABLE,
    [OPERAND_OBJECT] = RECORD_OBJECT,
    [OPERAND_AREA] = RECORD_AREA,
    [OPERAND_ENTRANCE] = RECORD_ENTRANCE,
    [OPERAND_ANIMATOR] = RECORD_ANIMATOR,
    [OPERAND_TRACK] = RECORD_TRACK,
    [OPERAND_INSTRUMENT] = RECORD_INSTRUMENT,
    [OPERAND_SOUND] = RECORD_SOUND,
    [OPERAND_TUNE] = RECORD_TUNE,
    [OPERAND_PICTURE] = RECORD_PICTURE,
    [OPERAND_PROCEDURE] = RECORD_PROCEDURE,
    [OPERAND_MESSAGE] = RECORD_MESSAGE,
};

RecordKind operand_record(OperandKind kind)
{
    return (int)kind < COUNT_OF(meanings) ? meanings[kind] : RECORD_WORLD;
}

bool scripts_refer_to(RecordKind kind)
{
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i] == kind)
            return kind != RECORD_WORLD;
    return false;
}

bool names_match(const char *a, const char *b)
{
    while (*a && *b)
        if (name_letter(&a) != name_letter(&b))
            return false;
    return *a == *b;
}

/* In a script a quote is doubled, so only what comes before one is sought. */
static bool starts_with_name(const char *text, const char *name)
{
    while (*name && *name != '\'')
        if (name_letter(&text) != name_letter(&name))
            return false;
    return true;
}

bool text_may_name(const char *text, const char *name)
{
    char capital = ascii_upper(*name);
    const char either_case[] = { capital, (char)(capital - 'A' + 'a'), '\0' };
    bool can_skip = capital >= 'A' && capital <= 'Z';
    for (; *name && *text; utf8_next(&text)) {
        text += can_skip ? strcspn(text, either_case) : 0;
        if (starts_with_name(text, name))
            return true;
    }
    return false;
}

/* Is the same for names that match. The low bits of a letter are alike in both cases, so ASCII need not be
 * changed first. */
static uint32_t name_hash(const char *name)
{
    uint32_t hash = 0;
    while (*name) {
        uint32_t letter = (uint8_t)*name < 0x80 ? (uint8_t)*name++ : name_letter(&name);
        hash = hash * 65 + (letter == '_' ? 0 : letter & ~(uint32_t)('a' - 'A'));
    }
    return hash * 0x9E3779B1U;
}

/* An empty slot is returned with the name's hash already in it. */
static NameSlot *slot_for(const NameTable *table, const char *name)
{
    uint32_t hash = name_hash(name);
    NameSlot *slots = table->slots.items,
             *slot = slots + ((uint64_t)hash * (uint64_t)table->slots.count >> 32);
    while (slot->entry &&
           (slot->hash != hash || !names_match(table->entries.items[slot->entry - 1].name, name)))
        slot = slot + 1 < slots + table->slots.count ? slot + 1 : slots;
    slot->hash = hash;
    return slot;
}

static void enter(NameTable *table, const char *name, Referent bearer)
{
    if (!*name)
        return;
    int32_t *slot = &slot_for(table, name)->entry;
    if (!*slot) {
        ARRAY_PUSH(&table->entries, (Namesakes){ name, .first = bearer });
        *slot = table->entries.count;
    }
    Namesakes *entry = &table->entries.items[*slot - 1];
    if (++entry->count == 2)
        entry->second = bearer;
}

/* `shown`, unless it is NULL, says by id which of the records count. */
static void enter_list(NameTable *table, const World *world, RecordKind kind, int32_t area, const bool *shown)
{
    const Field *list = ref_list(kind), *name = field_find(list->type, "name");
    const void *holder = ref_holder(world, (RecordRef){ kind, area, 0 });
    int count = name ? ref_count(world, kind, area) : 0;
    const uint8_t *record = count ? field_item(list, holder, 0) : NULL;
    for (int i = 0; i < count; i++, record += list->type->size) {
        int32_t number = list->type->numbered ? record_id(list->type, record) : i + 1;
        if (!shown || shown[number])
            enter(table, field_string(name, record), (Referent){ kind, area, number });
    }
}

static void enter_globals(NameTable *table, const World *world, const Area *area)
{
    bool *shown = memory_new(sizeof(bool[MOST_ID + 1]));
    ARRAY_EACH (const int32_t, id, &area->globals)
        shown[*id] = true;
    enter_list(table, world, RECORD_OBJECT, GLOBALS_AREA, shown);
    free(shown);
}

static void fill(NameTable *table, const World *world, RecordKind kind, int32_t id)
{
    if (!ref_in_area(kind)) {
        ARRAY_RESIZE(&table->slots, 2 * ref_count(world, kind, 0) + 1);
        enter_list(table, world, kind, 0, NULL);
        return;
    }
    int most = 0;
    ARRAY_EACH (const Area, area, &world->areas)
        if (id == ANY_AREA || id == area->id)
            most += ref_count(world, kind, area->id) + area->globals.count;
    ARRAY_RESIZE(&table->slots, 2 * most + 1);
    ARRAY_RESERVE(&table->entries, most);
    ARRAY_EACH (const Area, area, &world->areas) {
        if (id == ANY_AREA || id == area->id)
            enter_list(table, world, kind, area->id, NULL);
        if (id == area->id && id != GLOBALS_AREA && kind == RECORD_OBJECT && area->globals.count)
            enter_globals(table, world, area);
    }
}

const NameTable *names_table(Names *names, RecordKind kind, int32_t area)
{
    if (ref_in_area(kind) && (area < 0 || area > GLOBALS_AREA))
        return NULL;
    if (!names->tables[kind])
        names->tables[kind] = memory_new(sizeof(NameTable[GLOBALS_AREA + 1]));
    NameTable *table = &names->tables[kind][ref_in_area(kind) ? area : 0];
    if (!table->slots.count)
        fill(table, names->world, kind, area);
    return table;
}

Namesakes names_find(Names *names, RecordKind kind, int32_t area, const char *name)
{
    const NameTable *table = names_table(names, kind, area);
    int32_t entry = table ? slot_for(table, name)->entry : 0;
    return entry ? table->entries.items[entry - 1] : (Namesakes){ 0 };
}

void names_free(Names *names)
{
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        for (int area = 0; names->tables[kind] && area <= GLOBALS_AREA; area++) {
            ARRAY_FREE(&names->tables[kind][area].entries);
            ARRAY_FREE(&names->tables[kind][area].slots);
        }
        free(names->tables[kind]);
        names->tables[kind] = NULL;
    }
}

NameSearch name_search(RecordRef script, const FclCode *code, const FclInstruction *instruction, int index)
{
    NameSearch search = { 0 };
    RecordKind kind = operand_record(operand_kind(instruction, index));
    if (kind != RECORD_WORLD && kind != RECORD_VARIABLE) {
        bool takes_area = operand_kind(instruction, index + 1) == OPERAND_AREA;
        FclOperand area = fcl_operand(code, instruction, index + 1);
        bool told = takes_area && area.form == FORM_NUMBER && area.value != 0;
        search.lists[search.count++] = (Referent){ kind, told ? area.value : script.area, 0 };
        if (takes_area && !told && script.area != ANY_AREA)
            search.lists[search.count++] = (Referent){ kind, ANY_AREA, 0 };
    }
    search.lists[search.count++] = (Referent){ .kind = RECORD_VARIABLE };
    return search;
}

Namesakes names_resolve(Names *names, RecordRef script, const FclCode *code,
                        const FclInstruction *instruction, int index, const char *name)
{
    NameSearch search = name_search(script, code, instruction, index);
    Namesakes found = { 0 };
    for (int i = 0; i < search.count && !found.count; i++)
        found = names_find(names, search.lists[i].kind, search.lists[i].area, name);
    return found;
}
