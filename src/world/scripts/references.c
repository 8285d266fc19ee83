#include "binder.h"

#include "vrstudio/world/edition.h"

#include <stdio.h>
#include <string.h>

enum { MOST_DESCRIBED = 3 };

static void add(References *references, RecordRef from, RecordKind kind, int32_t area, int32_t number)
{
    ARRAY_PUSH(references, (Reference){ { kind, area, number }, .from = from });
}

static void add_from_object(const Object *object, RecordRef ref, References *references)
{
    ARRAY_EACH (const int32_t, member, &object->members)
        add(references, ref, RECORD_OBJECT, ref.area, *member);
    if (object->type == OBJECT_INSTANCE)
        add(references, ref, RECORD_OBJECT, object->from ? object->from : ref.area, object->of);
    for (int i = 0; i < object->skins.count; i++) {
        int32_t picture = object->skins.items[i].picture;
        if (picture && (i == 0 || picture != object->skins.items[i - 1].picture))
            add(references, ref, RECORD_PICTURE, 0, picture);
    }
}

static void add_from_area(const Area *area, RecordRef ref, References *references)
{
    ARRAY_EACH (const int32_t, id, &area->globals)
        add(references, ref, RECORD_OBJECT, GLOBALS_AREA, *id);
    if (area->music)
        add(references, ref, RECORD_TUNE, 0, area->music);
    for (int i = 0; i < area->objects.count; i++)
        add_from_object(&area->objects.items[i], (RecordRef){ RECORD_OBJECT, area->id, i }, references);
}

static void add_from_figure(const World *world, RecordRef ref, References *references)
{
    if (!world->figure)
        return;
    add(references, ref, RECORD_OBJECT, GLOBALS_AREA, world->figure);
    for (int i = 0; i < FIGURE_FRAMES; i++) {
        if (world->standing[i])
            add(references, ref, RECORD_OBJECT, GLOBALS_AREA, world->standing[i]);
        if (world->walking[i])
            add(references, ref, RECORD_OBJECT, GLOBALS_AREA, world->walking[i]);
    }
}

static void add_from_instrument(const Instrument *instrument, RecordRef ref, References *references)
{
    if (instrument_shows_variable(instrument))
        add(references, ref, RECORD_VARIABLE, 0, instrument->variable);
    if (instrument->type == INSTRUMENT_PICTURE && instrument->picture)
        add(references, ref, RECORD_PICTURE, 0, instrument->picture);
    if (instrument->type == INSTRUMENT_LENS && instrument->looks == LOOKS_FROM_CAMERA) {
        add(references, ref, RECORD_AREA, 0, instrument->area);
        add(references, ref, RECORD_ENTRANCE, instrument->area, instrument->entrance);
    }
}

References references_outside_scripts(const World *world)
{
    References references = { 0 };
    RecordRef defaults = { .kind = RECORD_WORLD };
    add(&references, defaults, RECORD_AREA, 0, world->start_area);
    add(&references, defaults, RECORD_ENTRANCE, world->start_area, world->start_entrance);
    if (world->initial_condition)
        add(&references, defaults, RECORD_GENERAL_CONDITION, 0, world->initial_condition);
    if (world->footstep)
        add(&references, defaults, RECORD_SOUND, 0, world->footstep);
    add_from_figure(world, defaults, &references);
    for (int i = 0; i < world->instruments.count; i++)
        add_from_instrument(&world->instruments.items[i], (RecordRef){ RECORD_INSTRUMENT, 0, i },
                            &references);
    for (int i = 0; i < world->areas.count; i++)
        add_from_area(&world->areas.items[i], (RecordRef){ RECORD_AREA, 0, i }, &references);
    return references;
}

bool reference_is_to_source(const World *world, const Reference *reference)
{
    return reference->from.kind == RECORD_OBJECT && reference->to.kind == RECORD_OBJECT &&
           !reference->span.line &&
           ((const Object *)ref_record(world, reference->from))->type == OBJECT_INSTANCE;
}

void references_add_mentions(const Binder *binder, RecordRef from, References *references)
{
    ARRAY_EACH (const Mention, mention, &binder->mentions) {
        FclOperand operand = mention_operand(binder, mention);
        ARRAY_PUSH(references, (Reference){ mention->to, from, operand.span, operand.name != 0 });
    }
}

void references_add_script(Binder *binder, ScriptText script, References *references)
{
    binder_bind(binder, script.ref, script.text, NULL);
    references_add_mentions(binder, script.ref, references);
}

References references_all_but(const World *world, ScriptFilter *skips, const void *context)
{
    References references = references_outside_scripts(world);
    Binder binder = { .world = world };
    ScriptTexts scripts = world_scripts(world);
    ARRAY_EACH (const ScriptText, script, &scripts)
        if (!skips || !skips(context, script->ref, script->text))
            references_add_script(&binder, *script, &references);
    ARRAY_FREE(&scripts);
    binder_free(&binder);
    return references;
}

References references_all(const World *world)
{
    return references_all_but(world, NULL, NULL);
}

static bool may_be_in(Referent to, RecordKind kind, int32_t area)
{
    return to.kind == kind && (to.area == ANY_AREA || to.area == area);
}

bool reference_may_mean(const Reference *reference, Referent referent)
{
    return reference->to.number == referent.number && may_be_in(reference->to, referent.kind, referent.area);
}

typedef struct {
    char digits[16];
    const char *name;
} Spellings;

/* Looking is far quicker than reading. */
static bool lacks_spellings(const void *context, RecordRef ref, const char *text)
{
    (void)ref;
    const Spellings *spellings = context;
    return !strstr(text, spellings->digits) && !text_may_name(text, spellings->name);
}

References references_to(const World *world, Referent referent)
{
    RecordRef ref = ref_find(world, referent.kind, referent.area, referent.number);
    Spellings spellings = { .name = ref.index < 0 ? "" : ref_name(world, ref) };
    snprintf(spellings.digits, sizeof spellings.digits, "%d", referent.number);
    References references = references_all_but(world, lacks_spellings, &spellings);
    int kept = 0;
    ARRAY_EACH (const Reference, reference, &references)
        if (reference_may_mean(reference, referent))
            references.items[kept++] = *reference;
    references.count = kept;
    return references;
}

References references_in_script(const World *world, RecordRef ref, const char *text)
{
    References references = { 0 };
    Binder binder = { .world = world };
    references_add_script(&binder, (ScriptText){ ref, text }, &references);
    binder_free(&binder);
    return references;
}

void references_describe(const World *world, const References *references, Text *out)
{
    int places = 0;
    for (int i = 0; i < references->count; i++) {
        RecordRef from = references->items[i].from;
        if (i > 0 && memcmp(&from, &references->items[i - 1].from, sizeof from) == 0)
            continue;
        if (++places > MOST_DESCRIBED)
            continue;
        text_print(out, "%s%s", places > 1 ? "; " : "", from.kind == RECORD_WORLD ? "the defaults" : "");
        if (from.kind != RECORD_WORLD)
            ref_describe(world, from, out);
    }
    if (places > MOST_DESCRIBED)
        text_print(out, " and %d more", places - MOST_DESCRIBED);
}

static void mark_referred(const References *references, RecordKind kind, int32_t area, bool *taken)
{
    ARRAY_EACH (const Reference, reference, references) {
        int32_t number = reference->to.number;
        if (may_be_in(reference->to, kind, area) && number >= 0 && number <= MOST_ID)
            taken[number] = true;
    }
}

static void mark_existing(const World *world, RecordKind kind, int32_t area, bool *taken)
{
    const Field *list = ref_list(kind);
    const void *holder = ref_holder(world, (RecordRef){ kind, area, 0 });
    for (int i = 0, count = ref_count(world, kind, area); i < count; i++)
        taken[record_id(list->type, field_item(list, holder, i))] = true;
    if (holder && kind == RECORD_OBJECT)
        ARRAY_EACH (const int32_t, id, &((const Area *)holder)->globals)
            taken[*id] = true;
}

typedef struct {
    int32_t first, last;
} Range;

/* Returns the numbers that a new record may be given. */
static Range range_for(const Edition *edition, RecordKind kind, int32_t area)
{
    switch (kind) {
    case RECORD_VARIABLE:
        return (Range){ edition->first_variable, edition->last_variable };
    case RECORD_SOUND:
        return (Range){ FIRST_FREE_SOUND, SOUND_SLOTS - 1 };
    case RECORD_PROCEDURE:
        return (Range){ 1, UINT8_MAX };
    case RECORD_TUNE:
        return (Range){ 1, MOST_TUNES };
    case RECORD_PICTURE:
        return (Range){ 1, MOST_BITMAPS };
    case RECORD_AREA:
        return (Range){ 1, GLOBALS_AREA - 1 };
    case RECORD_OBJECT:
        return (Range){ area == GLOBALS_AREA ? edition->first_global : 1, edition->last_id };
    default:
        return (Range){ 1, edition->last_id };
    }
}

static Numbers lowest_free(Range range, int count, const bool *taken)
{
    Numbers numbers = { 0 };
    for (int32_t number = range.first; number <= range.last && numbers.count < count; number++)
        if (!taken[number])
            ARRAY_PUSH(&numbers, number);
    return numbers;
}

/* What does not exist has no name, so only digits can refer to it. `context` marks the numbers. */
static bool lacks_numbers(const void *context, RecordRef ref, const char *text)
{
    (void)ref;
    const bool *marks = context;
    while (*(text += strcspn(text, "0123456789"))) {
        int32_t number = 0;
        for (; *text >= '0' && *text <= '9'; text++)
            number = min32(number * 10 + (*text - '0'), MOST_ID + 1);
        if (number <= MOST_ID && marks[number])
            return false;
    }
    return true;
}

/* Reads few scripts. Several variables are not sought so, as a number beyond the last means one too. */
static bool any_may_be_referred_to(const World *world, RecordKind kind, int32_t area, const Numbers *numbers)
{
    if (numbers->count > 1 && kind == RECORD_VARIABLE)
        return true;
    bool *marks = memory_new(sizeof(bool[MOST_ID + 1])), any = false;
    ARRAY_EACH (const int32_t, number, numbers)
        marks[*number] = true;
    References references = numbers->count == 1
                                ? references_to(world, (Referent){ kind, area, numbers->items[0] })
                                : references_all_but(world, lacks_numbers, marks);
    ARRAY_EACH (const Reference, reference, &references) {
        int32_t number = reference->to.number;
        any |= may_be_in(reference->to, kind, area) && number >= 0 && number <= MOST_ID && marks[number];
    }
    ARRAY_FREE(&references);
    free(marks);
    return any;
}

Numbers references_free_numbers(const World *world, RecordKind kind, int32_t area, int count,
                                const References *also)
{
    bool *taken = memory_new(sizeof(bool[MOST_ID + 1]));
    const Edition *edition = world_edition(world);
    mark_existing(world, kind, area, taken);
    if (edition->shared_ids && (kind == RECORD_OBJECT || kind == RECORD_ENTRANCE))
        mark_existing(world, kind == RECORD_OBJECT ? RECORD_ENTRANCE : RECORD_OBJECT, area, taken);
    if (also)
        mark_referred(also, kind, area, taken);
    /* The first gaps are nearly always free, and asking only about those spares reading most scripts. */
    Range range = range_for(edition, kind, area);
    Numbers numbers = lowest_free(range, count, taken);
    if (numbers.count && any_may_be_referred_to(world, kind, area, &numbers)) {
        References references = references_all(world);
        mark_referred(&references, kind, area, taken);
        ARRAY_FREE(&references);
        ARRAY_FREE(&numbers);
        numbers = lowest_free(range, count, taken);
    }
    free(taken);
    return numbers;
}

int32_t references_free_number(const World *world, RecordKind kind, int32_t area)
{
    Numbers numbers = references_free_numbers(world, kind, area, 1, NULL);
    int32_t number = numbers.count ? numbers.items[0] : 0;
    ARRAY_FREE(&numbers);
    return number;
}
