#include "vrstudio/world/names.h"

#include "vrstudio/world/scripts.h"

#include <string.h>

enum {
    SHORT_NAME = 4,
    MOST_SLIPS = 2,
    MOST_COMPARISONS = 100000, /* made for suggestions, so that a world full of mistakes is checked quickly */
};

/* A hash table: a name is in the first slot from that of its hash on that is its own or empty. */
typedef struct NameTable {
    ARRAY(Namesakes) entries;
    Numbers slots; /* an entry's index + 1, or 0 */
} NameTable;

static const RecordKind meanings[] = {
    [OPERAND_VARIABLE] = RECORD_VARIABLE,
    [OPERAND_OBJECT] = RECORD_OBJECT,
    [OPERAND_AREA] = RECORD_AREA,
    [OPERAND_ENTRANCE] = RECORD_ENTRANCE,
    [OPERAND_ANIMATOR] = RECORD_ANIMATOR,
    [OPERAND_TRACK] = RECORD_TRACK,
    [OPERAND_INSTRUMENT] = RECORD_INSTRUMENT,
    [OPERAND_SOUND] = RECORD_SOUND,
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

static uint32_t next_letter(const char **at)
{
    uint32_t letter = upper_case(utf8_next(at));
    return letter == ' ' ? '_' : letter;
}

bool names_match(const char *a, const char *b)
{
    while (*a && *b)
        if (next_letter(&a) != next_letter(&b))
            return false;
    return *a == *b;
}

/* In a script a quote is doubled, so only what comes before one is sought. */
bool text_may_name(const char *text, const char *name)
{
    for (; *name && *text; utf8_next(&text)) {
        const char *here = text, *sought = name;
        bool same = true;
        while (same && *sought && *sought != '\'')
            same = next_letter(&here) == next_letter(&sought);
        if (same)
            return true;
    }
    return false;
}

static int32_t *slot_for(const NameTable *table, const char *name)
{
    uint32_t hash = 0;
    for (const char *at = name; *at;)
        hash = (hash ^ hash >> 15 ^ next_letter(&at)) * 0x9E3779B1U;
    int index = (int)((uint64_t)hash * (uint64_t)table->slots.count >> 32);
    const int32_t *slots = table->slots.items;
    while (slots[index] && !names_match(table->entries.items[slots[index] - 1].name, name))
        index = (index + 1) % table->slots.count;
    return &table->slots.items[index];
}

static void enter(NameTable *table, const char *name, Referent bearer)
{
    if (!*name)
        return;
    int32_t *slot = slot_for(table, name);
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
    for (int i = 0, count = name ? ref_count(world, kind, area) : 0; i < count; i++) {
        const void *record = field_item(list, holder, i);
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
    ARRAY_EACH (const Area, area, &world->areas) {
        if (id == ANY_AREA || id == area->id)
            enter_list(table, world, kind, area->id, NULL);
        if (id == area->id && id != GLOBALS_AREA && kind == RECORD_OBJECT && area->globals.count)
            enter_globals(table, world, area);
    }
}

static const NameTable *table_of(Names *names, RecordKind kind, int32_t area)
{
    if (!names->tables[kind])
        names->tables[kind] = memory_new(sizeof(NameTable[GLOBALS_AREA + 1]));
    NameTable *table = &names->tables[kind][ref_in_area(kind) ? area : 0];
    if (!table->slots.count)
        fill(table, names->world, kind, area);
    return table;
}

Namesakes names_find(Names *names, RecordKind kind, int32_t area, const char *name)
{
    if (area < 0 || area > GLOBALS_AREA)
        return (Namesakes){ 0 };
    const NameTable *table = table_of(names, kind, area);
    int32_t entry = *slot_for(table, name);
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

/* The lists in which a name is sought, in order. The last is that of the variables. */
typedef struct {
    Referent lists[3];
    int count;
} Search;

static Search search_for(RecordRef script, const FclCode *code, const FclInstruction *instruction, int index)
{
    Search search = { 0 };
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
    Search search = search_for(script, code, instruction, index);
    Namesakes found = { 0 };
    for (int i = 0; i < search.count && !found.count; i++)
        found = names_find(names, search.lists[i].kind, search.lists[i].area, name);
    return found;
}

/* For string_slips, which compares bytes: one for each letter, and the same for any that match. */
static void abbreviate(const char *name, char out[NAME_SIZE])
{
    int length = 0;
    while (*name && length < NAME_SIZE - 1) {
        uint32_t letter = next_letter(&name);
        out[length++] = (char)(letter < 0x80 ? letter : letter | 0x80);
    }
    out[length] = '\0';
}

/* Returns the name that is fewest slips away, or that starts with what was typed; NULL if none is near. */
static const char *nearest(Names *names, const Search *search, const char *name)
{
    char typed[NAME_SIZE], other[NAME_SIZE];
    abbreviate(name, typed);
    int length = (int)strlen(typed);
    int least = 1 + (length <= SHORT_NAME ? 1 : MOST_SLIPS);
    const char *best = NULL;
    for (int i = 0; i < search->count; i++) {
        Referent list = search->lists[i];
        if (list.area < 0 || list.area > GLOBALS_AREA || names->comparisons > MOST_COMPARISONS)
            continue;
        ARRAY_EACH (const Namesakes, entry, &table_of(names, list.kind, list.area)->entries) {
            names->comparisons++;
            abbreviate(entry->name, other);
            int slips = abs((int)strlen(other) - length) < least ? string_slips(typed, other) : least;
            if (!best && slips >= least && length > 2 && strncmp(typed, other, (size_t)length) == 0)
                best = entry->name;
            if (slips < least) {
                least = slips;
                best = entry->name;
            }
        }
    }
    return best;
}

static void explain_unknown(Names *names, const Search *search, const char *name, Text *out)
{
    const Language *language = world_language(names->world);
    Referent first = search->lists[0];
    text_print(out, "No %s", ref_noun(first.kind));
    if (search->count == 2 && ref_in_area(first.kind) && first.area != ANY_AREA)
        text_print(out, " of area %d", first.area);
    text_print(out, " is called ");
    fcl_spell_name(language, name, out);
    const char *meant = nearest(names, search, name);
    if (meant) {
        text_print(out, "; did you mean ");
        fcl_spell_name(language, meant, out);
        text_print(out, "?");
    }
}

static void explain_namesakes(Namesakes found, const char *name, Text *out)
{
    Referent first = found.first, second = found.second;
    text_print(out, "%d %ss are called %s", found.count, ref_noun(first.kind), name);
    if (first.area == second.area)
        text_print(out, ", %s%d and %d; rename all but one", found.count > 2 ? "such as " : "", first.number,
                   second.number);
    else
        text_print(out, ", in areas %d and %d; say which area, or rename one", first.area, second.area);
}

typedef struct {
    Names *names;
    RecordRef script;
    FclCode *code;
    FclMistakes *mistakes;
    bool failed;
} Binding;

static void tell(Binding *binding, const FclInstruction *instruction, int index, Namesakes found)
{
    FclMistakes *mistakes = binding->mistakes;
    binding->failed = true;
    if (!mistakes || mistakes->count >= FCL_MOST_MISTAKES)
        return;
    FclOperand operand = fcl_operand(binding->code, instruction, index);
    const char *name = fcl_name(binding->code, operand);
    Search search = search_for(binding->script, binding->code, instruction, index);
    Text message = { 0 };
    if (found.count == 0)
        explain_unknown(binding->names, &search, name, &message);
    else if (found.count > 1)
        explain_namesakes(found, name, &message);
    else
        text_print(&message, "%s is in area %d, so the area after it cannot vary", name, found.first.area);
    FclMistake mistake = { .span = operand.span };
    error_write(&mistake.error, "%s", message.items);
    error_locate(&mistake.error, operand.span.line, operand.span.column);
    ARRAY_PUSH(mistakes, mistake);
    ARRAY_FREE(&message);
}

static void bind_name(Binding *binding, const FclInstruction *instruction, int index)
{
    FclCode *code = binding->code;
    FclOperand *operand = &code->operands.items[instruction->first_operand + index];
    Namesakes found =
        names_resolve(binding->names, binding->script, code, instruction, index, fcl_name(code, *operand));
    OperandForm area = operand_kind(instruction, index + 1) == OPERAND_AREA && ref_in_area(found.first.kind)
                           ? fcl_operand(code, instruction, index + 1).form
                           : FORM_NUMBER;
    if (area == FORM_NAME) /* the area's name is the mistake */
        return;
    if (found.count != 1 || area != FORM_NUMBER) {
        tell(binding, instruction, index, found);
        return;
    }
    operand->form = found.first.kind == RECORD_VARIABLE ? FORM_VARIABLE : FORM_NUMBER;
    operand->value = found.first.number;
    operand->area = found.first.area;
}

/* An area is bound before the other operands, which may be sought in it. */
static void bind_instruction(Binding *binding, const FclInstruction *instruction)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < instruction->operand_count; i++) {
            FclOperand operand = fcl_operand(binding->code, instruction, i);
            const FclInstruction *operation = fcl_operation(binding->code, operand);
            if ((operand_kind(instruction, i) == OPERAND_AREA) != (pass == 0))
                continue;
            if (operation)
                bind_instruction(binding, operation);
            else if (operand.form == FORM_NAME)
                bind_name(binding, instruction, i);
        }
    }
}

bool names_bind(Names *names, RecordRef script, FclCode *code, FclMistakes *mistakes)
{
    Binding binding = { names, script, code, mistakes, false };
    for (int i = 0; code->names.count && i < code->instructions.count; i++)
        bind_instruction(&binding, &code->instructions.items[i]);
    return !binding.failed;
}

bool names_compile(Names *names, RecordRef script, const char *text, FclCode *code, Error *err)
{
    if (!fcl_compile(world_language(names->world), text, code, err))
        return false;
    FclMistakes mistakes = { 0 };
    bool good = names_bind(names, script, code, &mistakes);
    if (mistakes.count && err)
        *err = mistakes.items->error;
    if (!good)
        fcl_free(code);
    ARRAY_FREE(&mistakes);
    return good;
}
