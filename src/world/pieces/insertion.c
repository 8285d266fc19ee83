/* The new numbers, names and colours of what a piece brings, and its scripts in those terms. */
#include "insertion.h"

#include "vrstudio/world/edition.h"

#include <stdio.h>
#include <string.h>

Insertion insertion_new(Edit *edit, const World *piece, Placing placing, const Numbers *places)
{
    const World *world = edit->world;
    Insertion insertion = { edit,
                            piece,
                            piece->areas.items,
                            placing,
                            places,
                            references_all(piece),
                            .there = { .world = piece, .names.world = piece },
                            .here = { .world = world, .names.world = world } };
    colors_resolve(&insertion.theirs, piece, insertion.source);
    colors_resolve(&insertion.ours, world, world_area(world, placing.area));
    /* An 8-bit shade is a pattern of whatever colours the area has. */
    if (!world_has(world, FEATURE_PALETTE) || insertion_returns(&insertion))
        insertion.theirs = insertion.ours;
    return insertion;
}

void insertion_free(Insertion *insertion)
{
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        ARRAY_FREE(&insertion->fresh[kind]);
        ARRAY_FREE(&insertion->suffixes[kind]);
    }
    ARRAY_FREE(&insertion->references);
    ARRAY_FREE(&insertion->arrived);
    binder_free(&insertion->there);
    binder_free(&insertion->here);
}

void insertion_forget(Insertion *insertion)
{
    const World *world = insertion->edit->world;
    binder_free(&insertion->here);
    insertion->here = (Binder){ .world = world, .names.world = world };
}

bool insertion_returns(const Insertion *insertion)
{
    return insertion->places && insertion->placing.area == insertion->source->id;
}

int32_t fresh_number(const Insertion *insertion, RecordKind kind, int32_t number)
{
    const Numbers *fresh = &insertion->fresh[kind];
    return number >= 0 && number < fresh->count ? fresh->items[number] : 0;
}

int32_t renumbered(const Insertion *insertion, RecordKind kind, int32_t number)
{
    int32_t fresh = fresh_number(insertion, kind, number);
    return fresh ? fresh : number;
}

void renumber(Insertion *insertion, RecordKind kind, int32_t old, int32_t number)
{
    ARRAY_RESIZE(&insertion->fresh[kind], max32(insertion->fresh[kind].count, old + 1));
    insertion->fresh[kind].items[old] = number;
}

/* Returns the numbers that no fresh one may be: of what the piece names and left behind, and those given out.
 */
static References claimed_numbers(Insertion *insertion, RecordKind kind)
{
    References claimed = { 0 };
    ARRAY_EACH (const Reference, reference, &insertion->references) {
        Reference moved = *reference;
        moved.to.area = moved.to.area == insertion->source->id ? insertion->placing.area : moved.to.area;
        if (reference->from.kind != RECORD_WORLD && !binder_finds(&insertion->there, reference->to))
            ARRAY_PUSH(&claimed, moved);
    }
    ARRAY_EACH (const int32_t, number, &insertion->fresh[kind])
        if (*number)
            ARRAY_PUSH(&claimed, (Reference){ .to = { kind, ANY_AREA, *number } });
    return claimed;
}

static Numbers free_numbers(Insertion *insertion, RecordKind kind, int count)
{
    References claimed = claimed_numbers(insertion, kind);
    Numbers numbers =
        references_free_numbers(insertion->edit->world, kind, insertion->placing.area, count, &claimed);
    ARRAY_FREE(&claimed);
    return numbers;
}

bool allot(Insertion *insertion, RecordKind kind, Numbers old, Error *err)
{
    Numbers fresh = old.count ? free_numbers(insertion, kind, old.count) : (Numbers){ 0 };
    bool enough = fresh.count == old.count ||
                  error_set(err, "There are too few unused %s numbers: %d are needed and %d are left",
                            ref_type(kind)->name, old.count, fresh.count);
    for (int i = 0; i < min32(old.count, fresh.count); i++)
        renumber(insertion, kind, old.items[i], fresh.items[i]);
    ARRAY_FREE(&fresh);
    ARRAY_FREE(&old);
    return enough;
}

/* In its own area, what refers to a number that nothing has is waiting for this very part. */
static bool is_vacant(Insertion *insertion, RecordKind kind, int32_t number)
{
    int32_t area = insertion->placing.area;
    Has rivals = kind != RECORD_OBJECT                               ? 0
                 : world_edition(insertion->edit->world)->shared_ids ? HAS_GLOBAL | HAS_ENTRANCE
                                                                     : HAS_GLOBAL;
    return !binder_finds(&insertion->here, (Referent){ kind, area, number }) &&
           !binder_has(&insertion->here, area, number, rivals);
}

/* Lets what was cut keep the numbers that are free, and leaves only the others in the list. */
static void keep_numbers(Insertion *insertion, RecordKind kind, Numbers *ids)
{
    bool returns = insertion_returns(insertion);
    Numbers unused = returns || !ids->count ? (Numbers){ 0 } : free_numbers(insertion, kind, MOST_ID);
    bool *is_unused = memory_new(sizeof(bool[MOST_ID + 1]));
    ARRAY_EACH (const int32_t, number, &unused)
        is_unused[*number] = true;
    int left = 0;
    ARRAY_EACH (const int32_t, id, ids) {
        if (*id && (returns ? is_vacant(insertion, kind, *id) : is_unused[*id]))
            renumber(insertion, kind, *id, *id);
        else
            ids->items[left++] = *id;
    }
    ids->count = left;
    free(is_unused);
    ARRAY_FREE(&unused);
}

/* Door and Door 5 both become Door 12. */
static void end_name_with(char name[NAME_SIZE], int32_t suffix)
{
    size_t length = strlen(name);
    while (length > 0 && name[length - 1] >= '0' && name[length - 1] <= '9')
        length--;
    if (length > 1 && name[length - 1] == ' ')
        name[length - 1] = '\0';
    string_fit(name, NAME_SIZE - strlen(" 2147483647"), name);
    snprintf(name + strlen(name), NAME_SIZE - strlen(name), " %d", suffix);
}

/* A general condition has no area of its own, and for DISTANCE or EXECUTE no way to say which it means. */
static bool is_sought_everywhere(const Insertion *insertion, const char *name)
{
    const World *worlds[] = { insertion->edit->world, insertion->piece };
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        ARRAY_EACH (const Condition, condition, &worlds[i]->conditions)
            if (text_may_name(string_or_empty(condition->fcl), name))
                return true;
        ARRAY_EACH (const Procedure, procedure, &worlds[i]->procedures)
            if (text_may_name(string_or_empty(procedure->fcl), name))
                return true;
    }
    return false;
}

static bool is_in_a_script(const World *world, const char *name)
{
    ScriptTexts scripts = world_scripts(world);
    bool found = false;
    ARRAY_EACH (const ScriptText, script, &scripts)
        found = found || text_may_name(script->text, name);
    ARRAY_FREE(&scripts);
    return found;
}

/* Returns 0 if a newcomer can keep its name, or else the least number from `first` on that makes it one of a
 * kind. A name that is shared already, as by a table's legs, tells a script nothing and may be shared again.
 * What was cut keeps any name that no script could mistake. */
static int32_t suffix_for(Insertion *insertion, RecordKind kind, const char *name, int32_t first)
{
    int32_t area = is_sought_everywhere(insertion, name) ? ANY_AREA : insertion->placing.area;
    Names *theirs = &insertion->there.names, *ours = &insertion->here.names;
    if (!world_language(insertion->piece)->expressions || !names_find(ours, kind, area, name).count ||
        names_find(theirs, kind, ANY_AREA, name).count > 1)
        return 0;
    if (insertion->places && !is_in_a_script(insertion->edit->world, name) &&
        !is_in_a_script(insertion->piece, name))
        return 0;
    for (int32_t suffix = max32(first, 1);; suffix++) {
        char tried[NAME_SIZE];
        string_fit(tried, sizeof tried, name);
        end_name_with(tried, suffix);
        if (!names_find(ours, kind, ANY_AREA, tried).count &&
            !names_find(theirs, kind, ANY_AREA, tried).count)
            return suffix;
    }
}

/* Suffixes only rise, so no two new names are alike. */
static void choose_names(Insertion *insertion, RecordKind kind)
{
    const Field *list = ref_list(kind), *name = field_find(list->type, "name");
    int32_t least = 1;
    ARRAY_RESIZE(&insertion->suffixes[kind], insertion->fresh[kind].count);
    for (int i = 0; i < field_array(list, insertion->source).count; i++) {
        const void *record = field_item(list, insertion->source, i);
        int32_t id = record_id(list->type, record), fresh = fresh_number(insertion, kind, id);
        if (!fresh)
            continue;
        int32_t suffix = suffix_for(insertion, kind, field_string(name, record), max32(least, fresh));
        insertion->suffixes[kind].items[id] = suffix;
        least = max32(least, suffix + 1);
    }
}

/* An entrance that goes with nothing only says where a picture of the piece is taken from. */
static bool comes(const Insertion *insertion, RecordKind kind, int index)
{
    if (insertion_returns(insertion))
        return insertion->places[kind].items[index] != STAYED;
    return kind != RECORD_ENTRANCE || insertion->source->entrances.items[index].with;
}

bool allot_parts(Insertion *insertion, RecordKind kind, Error *err)
{
    Numbers ids = { 0 };
    const Field *list = ref_list(kind);
    for (int i = 0; i < field_array(list, insertion->source).count; i++)
        if (comes(insertion, kind, i))
            ARRAY_PUSH(&ids, record_id(list->type, field_item(list, insertion->source, i)));
    if (insertion->places)
        keep_numbers(insertion, kind, &ids);
    if (!allot(insertion, kind, ids, err))
        return false;
    choose_names(insertion, kind);
    return true;
}

void rename_part(const Insertion *insertion, RecordKind kind, void *part)
{
    const RecordType *type = ref_type(kind);
    int32_t id = record_id(type, part);
    if (insertion->suffixes[kind].items[id])
        end_name_with(field_member(field_find(type, "name"), part), insertion->suffixes[kind].items[id]);
    field_set(type->fields, part, 0, fresh_number(insertion, kind, id));
}

void *put_named(Insertion *insertion, RecordKind kind, int32_t number, const void *record)
{
    const RecordType *type = ref_type(kind);
    const Field *name = field_find(type, "name");
    int32_t suffix = suffix_for(insertion, kind, field_string(name, record), number);
    insertion_forget(insertion);
    void *added = edit_add(insertion->edit, kind, 0, record);
    if (suffix)
        end_name_with(field_member(name, added), suffix);
    if (type->numbered)
        field_set(type->fields, added, 0, number);
    return added;
}

uint8_t matching_entry(const Insertion *insertion, uint8_t entry)
{
    Rgb wanted = insertion->theirs.palette[entry];
    bool same = rgb_difference(wanted, insertion->ours.palette[entry]) == 0;
    return same ? entry : colors_nearest(&insertion->ours, wanted, 0);
}

uint8_t matching_shade(Insertion *insertion, uint8_t shade)
{
    if (shade && !insertion->shades[shade])
        insertion->shades[shade] = colors_nearest_shade(&insertion->ours, &insertion->theirs, shade);
    return insertion->shades[shade];
}

/* What the script meant in its old area, of all that is still there. */
static void sense_what_stays(Insertion *insertion, RecordKind kind, const char *text, Senses *senses)
{
    Binder *here = &insertion->here;
    binder_bind(here, (RecordRef){ kind, insertion->source->id, 0 }, text, NULL);
    ARRAY_EACH (const Mention, mention, &here->mentions)
        if (ref_in_area(mention->to.kind) && mention->to.area != ANY_AREA && binder_finds(here, mention->to))
            ARRAY_PUSH(senses, sense_of(here, mention, ANY_AREA));
}

static void sense_what_comes(Insertion *insertion, RecordKind kind, const char *text, Senses *senses)
{
    Binder *there = &insertion->there;
    binder_bind(there, (RecordRef){ kind, insertion->source->id, 0 }, text, NULL);
    ARRAY_EACH (const Mention, mention, &there->mentions) {
        Sense sense = sense_of(there, mention, ANY_AREA);
        Referent *to = &sense.to;
        bool in_area = ref_in_area(to->kind), came = fresh_number(insertion, to->kind, to->number) != 0;
        if (in_area ? !came || to->area != insertion->source->id : !came && to->kind != RECORD_VARIABLE)
            continue;
        *to = (Referent){ to->kind, in_area ? insertion->placing.area : 0,
                          renumbered(insertion, to->kind, to->number) };
        ARRAY_PUSH(senses, sense);
    }
}

char *rewritten(Insertion *insertion, RecordKind kind, int32_t home, const char *text)
{
    Senses senses = { 0 };
    if (!insertion->placing.foreign && home != insertion->source->id)
        sense_what_stays(insertion, kind, text, &senses);
    sense_what_comes(insertion, kind, text, &senses);
    RecordRef ref = { kind, ref_in_area(kind) ? home : 0, 0 };
    char *spelt = senses_spell(&insertion->here, ref, home, text, &senses, NULL);
    char *offset = script_offset(insertion->piece, spelt, insertion->placing.offset);
    ARRAY_FREE(&senses);
    if (offset)
        free(spelt);
    return offset ? offset : spelt;
}

void rewrite_arrival(Insertion *insertion, RecordRef ref)
{
    const World *world = insertion->edit->world;
    if (!*script_text(world, ref))
        return;
    char *text = rewritten(insertion, ref.kind, insertion->placing.area, script_text(world, ref));
    string_replace(field_member(field_find(ref_type(ref.kind), "fcl"), ref_record(world, ref)), text);
    free(text);
}
