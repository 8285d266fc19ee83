#include "supplies.h"

#include "vrstudio/world/edition.h"

#include <string.h>

/* Whether anything but an instrument does. */
static bool uses(const Insertion *insertion, RecordKind kind, int32_t number)
{
    ARRAY_EACH (const Reference, reference, &insertion->references)
        if (reference->to.kind == kind && reference->to.number == number &&
            reference->from.kind != RECORD_INSTRUMENT)
            return true;
    return false;
}

/* One comes if a script names it, or uses the designer's variable that it shows. */
static bool is_wanted(const Insertion *insertion, int index)
{
    const Instrument *instrument = &insertion->piece->instruments.items[index];
    return uses(insertion, RECORD_INSTRUMENT, index + 1) ||
           (instrument_shows_variable(instrument) && uses(insertion, RECORD_VARIABLE, instrument->variable));
}

/* An instrument that stays behind needs no variable or picture. */
static void drop_unwanted_references(Insertion *insertion)
{
    References *references = &insertion->references;
    for (int i = references->count - 1; i >= 0; i--) {
        RecordRef from = references->items[i].from;
        if (from.kind == RECORD_INSTRUMENT && !is_wanted(insertion, from.index))
            ARRAY_REMOVE(references, i);
    }
}

static const Variable *variable_of(const World *world, int32_t id)
{
    return ref_record(world, ref_find(world, RECORD_VARIABLE, 0, id));
}

/* Returns whether it needs an unused one. Otherwise it is given the world's that it is to share. */
static bool needs_fresh_variable(Insertion *insertion, int32_t id)
{
    const Variable *theirs = variable_of(insertion->piece, id);
    if (!insertion->placing.foreign)
        return theirs && theirs->scope == VARIABLE_OF_PIECE;
    if (!theirs || theirs->scope != VARIABLE_OF_WORLD)
        return true;
    Namesakes ours = names_find(&insertion->here.names, RECORD_VARIABLE, 0, theirs->name);
    if (ours.count)
        renumber(insertion, RECORD_VARIABLE, id, ours.first.number);
    return !ours.count;
}

static bool put_variables(Insertion *insertion, Error *err)
{
    const World *world = insertion->edit->world;
    bool used[VARIABLE_COUNT] = { 0 };
    ARRAY_EACH (const Reference, reference, &insertion->references)
        if (reference->to.kind == RECORD_VARIABLE)
            used[reference->to.number] = true;
    Numbers old = { 0 };
    for (int32_t id = world_edition(world)->first_variable; id <= world_edition(world)->last_variable; id++)
        if (used[id] && !fresh_number(insertion, RECORD_VARIABLE, id) && needs_fresh_variable(insertion, id))
            ARRAY_PUSH(&old, id);
    if (!allot(insertion, RECORD_VARIABLE, old, err))
        return false;
    ARRAY_EACH (const Variable, theirs, &insertion->piece->variables) {
        int32_t id = renumbered(insertion, RECORD_VARIABLE, theirs->id);
        if (!used[theirs->id] || !*theirs->name || variable_of(world, id))
            continue;
        Variable variable = *theirs;
        if (!insertion->placing.foreign) /* there its scope says only what becomes of it in a copy */
            variable.scope =
                variable_of(world, theirs->id) ? variable_of(world, theirs->id)->scope : VARIABLE_USUAL;
        put_named(insertion, RECORD_VARIABLE, id, &variable);
    }
    return true;
}

/* How well an instrument of the world would do for the piece's. */
typedef enum { UNSUITABLE, STAND_IN, NAMESAKE, IDENTICAL } Suitability;

static Suitability suitability(const Instrument *ours, const Instrument *theirs)
{
    if (record_equal(&instrument_record, ours, theirs))
        return IDENTICAL;
    bool does_its_job =
        instrument_shows_variable(theirs)
            ? instrument_shows_variable(ours) && ours->variable == theirs->variable
            : *theirs->name && theirs->type == INSTRUMENT_TEXT && ours->type == INSTRUMENT_TEXT;
    return !does_its_job ? UNSUITABLE : string_same(ours->name, theirs->name) ? NAMESAKE : STAND_IN;
}

static bool covers_another(const World *world, Rect rect)
{
    ARRAY_EACH (const Instrument, other, &world->instruments)
        if (other->type != INSTRUMENT_NONE && rects_overlap(rect, other->rect))
            return true;
    return false;
}

/* Returns the number of an instrument like the piece's, which is added if the world has none. */
static int32_t put_instrument(Insertion *insertion, int32_t number)
{
    Instrument instrument = insertion->piece->instruments.items[number - 1];
    instrument.variable = (uint8_t)renumbered(insertion, RECORD_VARIABLE, instrument.variable);
    instrument.picture = renumbered(insertion, RECORD_PICTURE, instrument.picture);
    instrument.ink = matching_entry(insertion, instrument.ink);
    instrument.paper = matching_entry(insertion, instrument.paper);
    const World *world = insertion->edit->world;
    Suitability best = UNSUITABLE;
    int found = 0;
    for (int i = 0; i < world->instruments.count; i++) {
        int index = (number - 1 + i) % world->instruments.count; /* its old number is tried first */
        Suitability suits = suitability(&world->instruments.items[index], &instrument);
        if (suits > best) {
            best = suits;
            found = index + 1;
        }
    }
    if (found)
        return found;
    while ((*instrument.name || instrument_shows_variable(&instrument)) && instrument.rect.top > 0 &&
           covers_another(world, instrument.rect))
        instrument.rect.top--;
    put_named(insertion, RECORD_INSTRUMENT, world->instruments.count + 1, &instrument);
    return world->instruments.count;
}

static void put_instruments(Insertion *insertion)
{
    for (int i = 0; i < insertion->piece->instruments.count; i++)
        if (is_wanted(insertion, i))
            renumber(insertion, RECORD_INSTRUMENT, i + 1, put_instrument(insertion, i + 1));
}

/* A sound for which no slot is free is left out. */
static void put_sounds(Insertion *insertion)
{
    const World *world = insertion->edit->world;
    References standard = { 0 };
    ARRAY_EACH (const Reference, reference, &insertion->references)
        if (reference->to.kind == RECORD_SOUND && !world_sound(insertion->piece, reference->to.number))
            ARRAY_PUSH(&standard, *reference);
    Numbers slots =
        references_free_numbers(world, RECORD_SOUND, 0, insertion->piece->sounds.count, &standard);
    int filled = 0;
    ARRAY_EACH (const Sound, theirs, &insertion->piece->sounds) {
        if (!world_sound_like(world, theirs) && filled < slots.count)
            put_named(insertion, RECORD_SOUND, slots.items[filled++], theirs);
        const Sound *twin = world_sound_like(world, theirs);
        if (twin)
            renumber(insertion, RECORD_SOUND, theirs->id, twin->id);
    }
    ARRAY_FREE(&slots);
    ARRAY_FREE(&standard);
}

static bool are_twins(const RecordType *type, const void *ours, const void *theirs)
{
    const Field *name = field_find(type, "name");
    void *disguised = memory_copy(theirs, type->size);
    field_set(type->fields, disguised, 0, record_id(type, ours));
    memcpy(field_member(name, disguised), field_member(name, ours), name->size);
    bool same = record_equal(type, ours, disguised);
    free(disguised);
    return same;
}

/* Uses the world's tune or picture that differs only in number and name, or else adds it. */
static bool put_once(Insertion *insertion, RecordKind kind, const void *theirs, Error *err)
{
    const World *world = insertion->edit->world;
    const RecordType *type = ref_type(kind);
    int32_t old = record_id(type, theirs), id = 0;
    for (int i = 0; i < ref_count(world, kind, 0) && id != old; i++) {
        const void *ours = field_item(ref_list(kind), world, i);
        id = are_twins(type, ours, theirs) ? record_id(type, ours) : id;
    }
    if (!id) {
        id = references_free_number(world, kind, 0);
        if (!id)
            return error_set(err, "There is no number free for another %s", type->name);
        put_named(insertion, kind, id, theirs);
    }
    renumber(insertion, kind, old, id);
    return true;
}

static bool is_mentioned(const Insertion *insertion, Referent referent)
{
    ARRAY_EACH (const Reference, reference, &insertion->references)
        if (referents_equal(reference->to, referent))
            return true;
    return false;
}

/* A copy shares its pictures, even if they have been repainted since, unless its area's colours differ. */
static bool put_picture(Insertion *insertion, const Bitmap *theirs, Error *err)
{
    if (!is_mentioned(insertion, (Referent){ RECORD_PICTURE, 0, theirs->id }))
        return true;
    Bitmap picture;
    record_copy(&bitmap_record, &picture, theirs);
    colors_convert_pixels(&insertion->ours, &insertion->theirs, &picture.pixels);
    bool shared =
        !insertion->placing.foreign && bitmap_find(&insertion->edit->world->pictures, theirs->id) &&
        (!uses(insertion, RECORD_PICTURE, theirs->id) || record_equal(&bitmap_record, &picture, theirs));
    if (shared)
        renumber(insertion, RECORD_PICTURE, theirs->id, theirs->id);
    bool good = shared || put_once(insertion, RECORD_PICTURE, &picture, err);
    record_free(&bitmap_record, &picture);
    return good;
}

bool put_supplies(Insertion *insertion, Error *err)
{
    drop_unwanted_references(insertion);
    bool good = put_variables(insertion, err);
    ARRAY_EACH (const Tune, tune, &insertion->piece->tunes)
        good = good && put_once(insertion, RECORD_TUNE, tune, err);
    ARRAY_EACH (const Bitmap, picture, &insertion->piece->pictures)
        good = good && put_picture(insertion, picture, err);
    if (good) {
        put_instruments(insertion);
        put_sounds(insertion);
    }
    return good;
}

/* Returns the world's procedure of the same name or, if it has none, the same number; or NULL. */
static const Procedure *counterpart(const World *world, const Procedure *theirs)
{
    ARRAY_EACH (const Procedure, ours, &world->procedures)
        if (names_match(ours->name, theirs->name) && (ours->id == theirs->id || (*ours->name && ours->id)))
            return ours;
    return NULL;
}

/* Whether the world has just what the procedure would be here, where it works on the new parts. */
static bool is_here_already(Insertion *insertion, const Procedure *theirs)
{
    const Procedure *ours = counterpart(insertion->edit->world, theirs);
    if (!ours)
        return false;
    char *fcl = rewritten(insertion, RECORD_PROCEDURE, insertion->placing.area, theirs->fcl);
    bool same = strcmp(fcl, string_or_empty(ours->fcl)) == 0;
    free(fcl);
    return same;
}

static bool bring_procedure(Insertion *insertion, const Procedure *theirs, Error *err)
{
    Numbers old = { 0 };
    ARRAY_PUSH(&old, theirs->id);
    if (!allot(insertion, RECORD_PROCEDURE, old, err))
        return false;
    put_named(insertion, RECORD_PROCEDURE, renumbered(insertion, RECORD_PROCEDURE, theirs->id), theirs);
    return true;
}

/* One that is brought changes those that call it, which must then be brought too. */
bool put_procedures(Insertion *insertion, Error *err)
{
    World *world = insertion->edit->world;
    int first = world->procedures.count;
    bool brought[PROCEDURE_NUMBERS] = { 0 };
    ARRAY_EACH (const Procedure, theirs, &insertion->piece->procedures)
        if (counterpart(world, theirs))
            renumber(insertion, RECORD_PROCEDURE, theirs->id, counterpart(world, theirs)->id);
    for (int count = -1; count < world->procedures.count;) {
        count = world->procedures.count;
        ARRAY_EACH (const Procedure, theirs, &insertion->piece->procedures) {
            if (brought[theirs->id] || is_here_already(insertion, theirs))
                continue;
            if (!bring_procedure(insertion, theirs, err))
                return false;
            brought[theirs->id] = true;
        }
    }
    for (int i = first; i < world->procedures.count; i++)
        rewrite_arrival(insertion, (RecordRef){ RECORD_PROCEDURE, 0, i });
    return true;
}
