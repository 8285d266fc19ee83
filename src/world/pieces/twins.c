/* The sources are put in on trial, which gives them this world's colours, pictures and spelling. Each
 * newcomer is then paired with an older record that is like it, wherever they refer to newcomers by their
 * twins. */
#include "twins.h"

#include "insert.h"

#include <string.h>

enum { NOT_NEW = 0, UNPAIRED = -1 };

typedef struct {
    const World *world;
    int before[RECORD_KIND_COUNT];    /* how many of each there were without the newcomers */
    Numbers twins[RECORD_KIND_COUNT]; /* by number: its twin's, or one of the above */
    ARRAY(Referent) paired;           /* in order, so that a wrong guess can be taken back */
    Binder newer, older;
} Pairing;

static RecordRef kept_at(RecordKind kind, int index)
{
    return (RecordRef){ kind, ref_in_area(kind) ? GLOBALS_AREA : 0, index };
}

static int32_t twin_of(const Pairing *pairing, RecordKind kind, int32_t number)
{
    const Numbers *twins = &pairing->twins[kind];
    return number >= 0 && number < twins->count ? twins->items[number] : NOT_NEW;
}

/* Returns whether the one can stand for the other. */
static bool pair(Pairing *pairing, RecordKind kind, int32_t newer, int32_t older)
{
    int32_t twin = twin_of(pairing, kind, newer);
    if (twin != UNPAIRED || older <= 0)
        return older == (twin == NOT_NEW ? newer : twin);
    pairing->twins[kind].items[newer] = older;
    ARRAY_PUSH(&pairing->paired, (Referent){ kind, .number = newer });
    return true;
}

static void take_back(Pairing *pairing, int kept)
{
    while (pairing->paired.count > kept) {
        Referent last = pairing->paired.items[--pairing->paired.count];
        pairing->twins[last.kind].items[last.number] = UNPAIRED;
    }
}

static bool pair_referents(Pairing *pairing, Referent newer, Referent older)
{
    if (newer.kind != older.kind || newer.area != older.area)
        return false;
    bool elsewhere = ref_in_area(newer.kind) && newer.area != GLOBALS_AREA && newer.area != ANY_AREA;
    return elsewhere ? newer.number == older.number : pair(pairing, newer.kind, newer.number, older.number);
}

static bool pair_scripts(Pairing *pairing, RecordRef newer, RecordRef older)
{
    Binder *a = &pairing->newer, *b = &pairing->older;
    binder_bind(a, newer, script_text(pairing->world, newer), NULL);
    binder_bind(b, older, script_text(pairing->world, older), NULL);
    if (a->mentions.count != b->mentions.count)
        return false;
    int a_done = 0, b_done = 0;
    for (int i = 0; i < a->mentions.count; i++) {
        const Mention *ours = &a->mentions.items[i], *theirs = &b->mentions.items[i];
        FclSpan a_span = mention_operand(a, ours).span, b_span = mention_operand(b, theirs).span;
        int between = max32(a_span.offset - a_done, 0);
        if (between != max32(b_span.offset - b_done, 0) ||
            memcmp(a->text + a_done, b->text + b_done, (size_t)between) != 0 ||
            !pair_referents(pairing, ours->to, theirs->to))
            return false;
        a_done = a_span.offset + a_span.length;
        b_done = b_span.offset + b_span.length;
    }
    return strcmp(a->text + a_done, b->text + b_done) == 0;
}

/* Pairs the objects that the two refer to, and gives the first the other's numbers for them. */
static bool pair_links(Pairing *pairing, RecordKind kind, void *newer, const void *older)
{
    if (kind == RECORD_ENTRANCE) {
        Entrance *entrance = newer;
        int32_t with = entrance->with;
        entrance->with = ((const Entrance *)older)->with;
        return pair(pairing, RECORD_OBJECT, with, entrance->with);
    }
    if (kind != RECORD_OBJECT)
        return true;
    Object *object = newer;
    const Object *other = older;
    bool alike = object->members.count == other->members.count &&
                 (object->from || pair(pairing, RECORD_OBJECT, object->of, other->of));
    for (int i = 0; alike && i < object->members.count; i++)
        alike = pair(pairing, RECORD_OBJECT, object->members.items[i], other->members.items[i]);
    object->members = other->members;
    object->of = object->from ? object->of : other->of;
    return alike;
}

static bool pair_fields(Pairing *pairing, RecordKind kind, const void *newer, const void *older)
{
    static const char *const aside[] = { "id", "name", "fcl" };
    const RecordType *type = ref_type(kind);
    void *disguised = memory_copy(newer, type->size);
    for (int i = 0; i < COUNT_OF(aside); i++) {
        const Field *field = field_find(type, aside[i]);
        if (field)
            memcpy(field_member(field, disguised), field_member(field, older), field->size);
    }
    bool alike = pair_links(pairing, kind, disguised, older) && record_equal(type, disguised, older);
    free(disguised);
    return alike;
}

static bool pair_records(Pairing *pairing, RecordKind kind, int newer_index, int older_index)
{
    const World *world = pairing->world;
    RecordRef newer = kept_at(kind, newer_index), older = kept_at(kind, older_index);
    return pair(pairing, kind, ref_number(world, newer), ref_number(world, older)) &&
           pair_fields(pairing, kind, ref_record(world, newer), ref_record(world, older)) &&
           (!field_find(ref_type(kind), "fcl") || pair_scripts(pairing, newer, older));
}

static bool pair_all(Pairing *pairing, RecordKind kind)
{
    bool found = true;
    for (int i = pairing->before[kind]; found && i < ref_count(pairing->world, kind, GLOBALS_AREA); i++) {
        int kept = pairing->paired.count;
        found = false;
        for (int older = 0; older < pairing->before[kind] && !found; older++) {
            take_back(pairing, kept);
            found = pair_records(pairing, kind, i, older);
        }
    }
    return found;
}

static int count_animators(const World *world, int first, int count)
{
    Numbers ids = { 0 };
    for (int i = first; i < first + count; i++)
        ARRAY_PUSH(&ids, ref_number(world, kept_at(RECORD_OBJECT, i)));
    Belongings belongings = belongings_of(world, GLOBALS_AREA, &ids);
    int animators = belongings.duties.count + belongings.shared_animators.count;
    belongings_free(&belongings);
    ARRAY_FREE(&ids);
    return animators;
}

/* Objects that came together are still in a row. */
static bool pair_with_row(Pairing *pairing, int first, int count)
{
    static const RecordKind others[] = { RECORD_ENTRANCE, RECORD_ANIMATOR, RECORD_PROCEDURE, RECORD_TRACK };
    int newcomers = pairing->before[RECORD_OBJECT];
    bool alike = true;
    take_back(pairing, 0);
    for (int i = 0; alike && i < count; i++)
        alike = pair_records(pairing, RECORD_OBJECT, newcomers + i, first + i);
    for (int i = 0; alike && i < COUNT_OF(others); i++)
        alike = pair_all(pairing, others[i]);
    return alike &&
           count_animators(pairing->world, first, count) == count_animators(pairing->world, newcomers, count);
}

/* A variable without a name has no record. */
static void mark_newcomers(Pairing *pairing, const Insertion *trial, RecordKind kind)
{
    Numbers *twins = &pairing->twins[kind];
    ARRAY_EACH (const int32_t, number, &trial->fresh[kind]) {
        int index = ref_in_area(kind) || !*number ? -1 : ref_find(pairing->world, kind, 0, *number).index;
        if (!*number || (index >= 0 && index < pairing->before[kind]))
            continue;
        ARRAY_RESIZE(twins, max32(twins->count, *number + 1));
        twins->items[*number] = UNPAIRED;
    }
}

static void take_numbers(Insertion *shelf, const Insertion *trial, const Pairing *pairing, RecordKind kind)
{
    for (int32_t old = 0; old < trial->fresh[kind].count; old++) {
        int32_t number = trial->fresh[kind].items[old], twin = twin_of(pairing, kind, number);
        if (twin != UNPAIRED)
            renumber(shelf, kind, old, twin == NOT_NEW ? number : twin);
    }
}

static bool pair_newcomers(Pairing *pairing, const Insertion *trial)
{
    int count = trial->source->objects.count;
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++)
        mark_newcomers(pairing, trial, kind);
    for (int first = 0; first + count <= pairing->before[RECORD_OBJECT]; first++)
        if (pair_with_row(pairing, first, count))
            return true;
    return false;
}

bool insertion_finds_twins(Insertion *shelf)
{
    World *world = shelf->edit->world;
    if (ref_count(world, RECORD_OBJECT, GLOBALS_AREA) < shelf->source->objects.count)
        return false;
    Pairing pairing = { world, .newer.world = world, .older.world = world };
    for (RecordKind kind = RECORD_AREA; kind < RECORD_KIND_COUNT; kind++)
        pairing.before[kind] = ref_count(world, kind, GLOBALS_AREA);
    Edit edit = edit_begin(world);
    Insertion trial = insertion_new(&edit, shelf->piece, shelf->placing, NULL);
    trial.ours = shelf->ours;
    bool found = put_piece(&trial, NULL, NULL) && pair_newcomers(&pairing, &trial);
    if (found) {
        take_numbers(shelf, &trial, &pairing, RECORD_OBJECT);
        take_numbers(shelf, &trial, &pairing, RECORD_VARIABLE);
    }
    insertion_free(&trial);
    edit_cancel(&edit);
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++)
        ARRAY_FREE(&pairing.twins[kind]);
    ARRAY_FREE(&pairing.paired);
    binder_free(&pairing.newer);
    binder_free(&pairing.older);
    return found;
}
