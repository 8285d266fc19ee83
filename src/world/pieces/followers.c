#include "followers.h"

#include <string.h>

static int32_t home_of(const World *world, const uint8_t *homes, RecordRef script)
{
    if (script.kind == RECORD_PROCEDURE)
        return homes[ref_number(world, script)];
    if (script.kind == RECORD_GENERAL_CONDITION && script.index + 1 == world->initial_condition)
        return world_start_area(world)->id;
    return script.area;
}

/* A procedure's home is that of all its callers. One with none has none. */
static void find_homes(const World *world, uint8_t homes[PROCEDURE_NUMBERS])
{
    References references = world->procedures.count ? references_all(world) : (References){ 0 };
    bool called[PROCEDURE_NUMBERS] = { 0 };
    memset(homes, ANY_AREA, PROCEDURE_NUMBERS);
    for (bool changed = true; changed;) {
        changed = false;
        ARRAY_EACH (const Reference, reference, &references) {
            RecordRef from = reference->from;
            int32_t id = reference->to.number;
            if (reference->to.kind != RECORD_PROCEDURE || id < 0 || id >= PROCEDURE_NUMBERS ||
                (from.kind == RECORD_PROCEDURE && !called[ref_number(world, from)]))
                continue;
            int32_t home = from.area == GLOBALS_AREA ? ANY_AREA : home_of(world, homes, from);
            home = called[id] && homes[id] != home ? ANY_AREA : home;
            changed |= !called[id] || homes[id] != home;
            called[id] = true;
            homes[id] = (uint8_t)home;
        }
    }
    ARRAY_FREE(&references);
}

static uint64_t key_of(ScriptText script)
{
    return bytes_hash(script.text, strlen(script.text)) + (uint64_t)script.ref.area * RECORD_KIND_COUNT +
           script.ref.kind;
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = ((const Claim *)a)->key, second = ((const Claim *)b)->key;
    return (first > second) - (first < second);
}

static bool is_elsewhere_too(Binder *binder, Referent part)
{
    ARRAY_EACH (const Area, area, &binder->world->areas)
        if (area->id != part.area && binder_finds(binder, (Referent){ part.kind, area->id, part.number }))
            return true;
    return false;
}

static Claim claim_of(Binder *binder, const Belongings *belongings, ScriptText script, int32_t home)
{
    Claim claim = { .key = key_of(script) };
    binder_bind(binder, script.ref, script.text, NULL);
    ARRAY_EACH (const Mention, mention, &binder->mentions) {
        Sense sense = sense_of(binder, mention, home);
        bool roams = sense.to.area == ANY_AREA;
        if (!ref_in_area(sense.to.kind) || !belongings_have(belongings, sense.to.kind, sense.to.number) ||
            (!roams && sense.to.area != belongings->area))
            continue;
        bool varies = sense_of(binder, mention, belongings->area).to.area == ANY_AREA;
        sense.to.area = belongings->area;
        if (roams && (varies || is_elsewhere_too(binder, sense.to)))
            ARRAY_PUSH(&claim.doubts, sense);
        else
            ARRAY_PUSH(&claim.senses, sense);
    }
    return claim;
}

Followers followers_of(const Belongings *belongings)
{
    const World *world = belongings->world;
    Followers followers = { 0 };
    find_homes(world, followers.homes);
    Binder binder = { .world = world };
    ScriptTexts scripts = world_scripts(world);
    ARRAY_EACH (const ScriptText, script, &scripts) {
        if (ref_in_area(script->ref.kind) && belongings_hold(belongings, script->ref))
            continue;
        Claim claim = claim_of(&binder, belongings, *script, home_of(world, followers.homes, script->ref));
        if (claim.senses.count || claim.doubts.count)
            ARRAY_PUSH(&followers.claims, claim);
    }
    if (followers.claims.items)
        qsort(followers.claims.items, (size_t)followers.claims.count, sizeof(Claim), compare_keys);
    ARRAY_FREE(&scripts);
    binder_free(&binder);
    return followers;
}

static void claim_free(Claim *claim)
{
    ARRAY_FREE(&claim->senses);
    ARRAY_FREE(&claim->doubts);
}

void followers_free(Followers *followers)
{
    ARRAY_EACH (Claim, claim, &followers->claims)
        claim_free(claim);
    ARRAY_FREE(&followers->claims);
}

void readings_free(Readings *readings)
{
    ARRAY_EACH (Claim, claim, readings)
        claim_free(claim);
    ARRAY_FREE(readings);
}

/* A reading tells a part from whatever has been given its number meanwhile by this, which no area has. */
enum { CLIPBOARD_AREA = -1 };

static void add_claimed(Senses *senses, const Senses *claimed)
{
    ARRAY_EACH (const Sense, sense, claimed)
        ARRAY_PUSH(
            senses,
            (Sense){ sense->node, sense->index, { sense->to.kind, CLIPBOARD_AREA, sense->to.number } });
}

/* In a script that has been changed since the cut, a number that nothing else has still means the part. */
static Claim read_script(const Followers *followers, Insertion *insertion, ScriptText script)
{
    Binder *here = &insertion->here;
    Claim reading = { .key = key_of(script) };
    binder_bind(here, script.ref, script.text, NULL);
    ARRAY_EACH (const Mention, mention, &here->mentions) {
        Sense sense = sense_of(here, mention, home_of(here->world, followers->homes, script.ref));
        bool in_area = ref_in_area(sense.to.kind), exists = binder_finds(here, sense.to);
        if (in_area && !exists && sense.to.area == insertion->source->id &&
            binder_finds(&insertion->there, sense.to))
            sense.to.area = CLIPBOARD_AREA;
        else if (in_area ? !exists || sense.to.area == ANY_AREA : sense.to.kind != RECORD_VARIABLE)
            continue;
        ARRAY_PUSH(&reading.senses, sense);
    }
    const Claim *claim = !followers->claims.items
                             ? NULL
                             : bsearch(&reading, followers->claims.items, (size_t)followers->claims.count,
                                       sizeof(Claim), compare_keys);
    if (claim) {
        add_claimed(&reading.senses, &claim->senses);
        add_claimed(&reading.doubts, &claim->doubts);
    }
    return reading;
}

Readings followers_read(const Followers *followers, Insertion *insertion)
{
    Readings readings = { 0 };
    ScriptTexts scripts = world_scripts(insertion->edit->world);
    ARRAY_EACH (const ScriptText, script, &scripts)
        ARRAY_PUSH(&readings, read_script(followers, insertion, *script));
    ARRAY_FREE(&scripts);
    return readings;
}

static void bring_in(const Insertion *insertion, Senses *senses)
{
    ARRAY_EACH (Sense, sense, senses)
        if (sense->to.area == CLIPBOARD_AREA)
            sense->to = (Referent){ sense->to.kind, insertion->placing.area,
                                    renumbered(insertion, sense->to.kind, sense->to.number) };
}

/* The script must be the one that `here` last read. */
static void warn(const Insertion *insertion, RecordRef script, Sense sense, const char *reason,
                 Problems *lost)
{
    const World *world = insertion->edit->world;
    Text text = { 0 };
    text_print(&text, "%s ", reason);
    ref_describe(world, ref_find(world, sense.to.kind, sense.to.area, sense.to.number), &text);
    ARRAY_PUSH(lost, (Problem){ PROBLEM_WARNING, script, sense_operand(&insertion->here, sense).span,
                                .text = text.items });
}

static void follow_in_script(Insertion *insertion, RecordRef ref, int32_t home, Claim *reading,
                             Problems *lost)
{
    const char *text = script_text(insertion->edit->world, ref);
    bring_in(insertion, &reading->senses);
    bring_in(insertion, &reading->doubts);
    if (reading->doubts.count && !insertion_returns(insertion)) {
        binder_bind(&insertion->here, ref, text, NULL);
        ARRAY_EACH (const Sense, sense, &reading->doubts)
            warn(insertion, ref, *sense, "This does not say which area, so it may have meant what is now",
                 lost);
    }
    Senses unreached = { 0 };
    char *spelt = senses_spell(&insertion->here, ref, home, text, &reading->senses, &unreached);
    ARRAY_EACH (const Sense, sense, &unreached)
        warn(insertion, ref, *sense, "This command takes no area, so it cannot reach", lost);
    if (strcmp(spelt, text) != 0)
        script_store(insertion->edit, ref, spelt);
    free(spelt);
    ARRAY_FREE(&unreached);
}

static int compare_refs(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(RecordRef));
}

void followers_follow(Readings *readings, Insertion *insertion, Problems *lost)
{
    const World *world = insertion->edit->world;
    RecordRefs *arrived = &insertion->arrived;
    uint8_t homes[PROCEDURE_NUMBERS];
    find_homes(world, homes);
    qsort(arrived->items, (size_t)arrived->count, sizeof(RecordRef), compare_refs);
    ScriptTexts scripts = world_scripts(world);
    int next = 0;
    ARRAY_EACH (const ScriptText, script, &scripts)
        if (!bsearch(&script->ref, arrived->items, (size_t)arrived->count, sizeof(RecordRef), compare_refs))
            follow_in_script(insertion, script->ref, home_of(world, homes, script->ref),
                             &readings->items[next++], lost);
    ARRAY_FREE(&scripts);
}
