/* Every part of a piece is given its new number and name first, so that each script is rewritten in one pass.
 */
#include "vrstudio/world/pieces.h"

#include "../scripts/binder.h"
#include "../scripts/respell.h"
#include "carry.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Edit *edit;
    const World *piece;
    const Area *source; /* the piece's area */
    Placing placing;
    References references;               /* all that the piece makes */
    Numbers fresh[RECORD_KIND_COUNT];    /* by the piece's number: the new one, or 0 if it stays as it is */
    Numbers suffixes[RECORD_KIND_COUNT]; /* likewise: what ends its new name, or 0 if it keeps the old */
    Colors theirs, ours;
    uint8_t shades[PALETTE_SIZE]; /* by the piece's shade: ours, or 0 until it is first wanted */
    Binder binder;
    Names names; /* of the world */
} Insertion;

/* Returns the new number of one of the piece's own parts, or 0. */
static int32_t fresh_number(const Insertion *insertion, RecordKind kind, int32_t number)
{
    const Numbers *fresh = &insertion->fresh[kind];
    return number >= 0 && number < fresh->count ? fresh->items[number] : 0;
}

static int32_t renumbered(const Insertion *insertion, RecordKind kind, int32_t number)
{
    int32_t fresh = fresh_number(insertion, kind, number);
    return fresh ? fresh : number;
}

static void renumber(Insertion *insertion, RecordKind kind, int32_t old, int32_t number)
{
    ARRAY_RESIZE(&insertion->fresh[kind], max32(insertion->fresh[kind].count, old + 1));
    insertion->fresh[kind].items[old] = number;
}

/* Returns the piece's references to what it left behind in its area. No fresh number may capture those. */
static References outward_references(Insertion *insertion)
{
    References outward = { 0 };
    ARRAY_EACH (const Reference, reference, &insertion->references) {
        Reference moved = *reference;
        moved.to.area = moved.to.area == insertion->source->id ? insertion->placing.area : moved.to.area;
        if (!binder_finds(&insertion->binder, reference->to))
            ARRAY_PUSH(&outward, moved);
    }
    return outward;
}

/* Gives each of the old numbers, which it frees, a fresh one. */
static bool allot(Insertion *insertion, RecordKind kind, Numbers old, Error *err)
{
    References outward = outward_references(insertion);
    Numbers fresh =
        references_free_numbers(insertion->edit->world, kind, insertion->placing.area, old.count, &outward);
    bool enough = fresh.count == old.count ||
                  error_set(err, "There are too few unused %s numbers: %d are needed and %d are left",
                            ref_type(kind)->name, old.count, fresh.count);
    for (int i = 0; i < min32(old.count, fresh.count); i++)
        renumber(insertion, kind, old.items[i], fresh.items[i]);
    ARRAY_FREE(&fresh);
    ARRAY_FREE(&outward);
    ARRAY_FREE(&old);
    return enough;
}

static Numbers ids_of(const Insertion *insertion, RecordKind kind)
{
    Numbers ids = { 0 };
    const Field *list = ref_list(kind);
    for (int i = 0; i < field_array(list, insertion->source).count; i++)
        ARRAY_PUSH(&ids, record_id(list->type, field_item(list, insertion->source, i)));
    return ids;
}

static Numbers variables_to_replace(const Insertion *insertion)
{
    bool used[VARIABLE_COUNT] = { 0 };
    ARRAY_EACH (const Reference, reference, &insertion->references)
        if (reference->to.kind == RECORD_VARIABLE)
            used[reference->to.number] = insertion->placing.fresh_variables;
    Numbers variables = { 0 };
    const Edition *edition = world_edition(insertion->piece);
    for (int32_t variable = edition->first_variable; variable <= edition->last_variable; variable++)
        if (used[variable])
            ARRAY_PUSH(&variables, variable);
    return variables;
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

/* Returns 0 if a newcomer can keep its name, or else the least number from `first` on that makes it one of a
 * kind. A name that is shared already, as by a table's legs, tells a script nothing and may be shared again.
 */
static int32_t suffix_for(Insertion *insertion, RecordKind kind, const char *name, int32_t first)
{
    int32_t area = is_sought_everywhere(insertion, name) ? ANY_AREA : insertion->placing.area;
    Names *theirs = &insertion->binder.names, *ours = &insertion->names;
    if (!world_language(insertion->piece)->expressions || !names_find(ours, kind, area, name).count ||
        names_find(theirs, kind, ANY_AREA, name).count > 1)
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
        int32_t id = record_id(list->type, record);
        int32_t suffix = suffix_for(insertion, kind, field_string(name, record),
                                    max32(least, renumbered(insertion, kind, id)));
        insertion->suffixes[kind].items[id] = suffix;
        least = max32(least, suffix + 1);
    }
}

/* Changes the name of a part of the piece's area, which is known by its old number, to the one chosen. */
static void rename_part(const Insertion *insertion, RecordKind kind, int32_t number, char name[NAME_SIZE])
{
    if (insertion->suffixes[kind].items[number])
        end_name_with(name, insertion->suffixes[kind].items[number]);
}

/* Adds a variable, instrument or sound that is to have that number, with a name that no other has. */
static void *put_named(Insertion *insertion, RecordKind kind, int32_t number, const void *record)
{
    const Field *name = field_find(ref_type(kind), "name");
    int32_t suffix = suffix_for(insertion, kind, field_string(name, record), number);
    names_free(&insertion->names);
    void *added = edit_add(insertion->edit, kind, 0, record);
    if (suffix)
        end_name_with(field_member(name, added), suffix);
    return added;
}

static uint8_t matching_entry(const Insertion *insertion, uint8_t entry)
{
    Rgb wanted = insertion->theirs.palette[entry];
    bool same = rgb_difference(wanted, insertion->ours.palette[entry]) == 0;
    return same ? entry : colors_nearest(&insertion->ours, wanted, 0);
}

static uint8_t matching_shade(Insertion *insertion, uint8_t shade)
{
    if (shade && !insertion->shades[shade])
        insertion->shades[shade] = colors_nearest_shade(&insertion->ours, &insertion->theirs, shade);
    return insertion->shades[shade];
}

static bool refers_to(const References *references, RecordKind kind, int32_t number)
{
    ARRAY_EACH (const Reference, reference, references)
        if (reference->to.kind == kind && reference->to.number == number)
            return true;
    return false;
}

static void put_variable_names(Insertion *insertion)
{
    ARRAY_EACH (const Variable, theirs, &insertion->piece->variables) {
        Variable variable = *theirs;
        variable.id = renumbered(insertion, RECORD_VARIABLE, variable.id);
        if (refers_to(&insertion->references, RECORD_VARIABLE, theirs->id) &&
            ref_find(insertion->edit->world, RECORD_VARIABLE, 0, variable.id).index < 0)
            put_named(insertion, RECORD_VARIABLE, variable.id, &variable);
    }
}

/* How well an instrument of the world would do for the piece's. */
typedef enum { UNSUITABLE, ANY_TEXT_WINDOW, NAMESAKE, IDENTICAL } Suitability;

static Suitability suitability(const Instrument *ours, const Instrument *theirs)
{
    if (record_equal(&instrument_record, ours, theirs))
        return IDENTICAL;
    if (!*theirs->name || ours->type != theirs->type || ours->type != INSTRUMENT_TEXT)
        return UNSUITABLE;
    return string_same(ours->name, theirs->name) ? NAMESAKE : ANY_TEXT_WINDOW;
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
    while (*instrument.name && instrument.rect.top > 0 && covers_another(world, instrument.rect))
        instrument.rect.top--;
    put_named(insertion, RECORD_INSTRUMENT, world->instruments.count + 1, &instrument);
    return world->instruments.count;
}

static void put_instruments(Insertion *insertion)
{
    ARRAY_EACH (const Reference, reference, &insertion->references) {
        Referent to = reference->to;
        if (to.kind == RECORD_INSTRUMENT && binder_finds(&insertion->binder, to) &&
            !fresh_number(insertion, to.kind, to.number))
            renumber(insertion, to.kind, to.number, put_instrument(insertion, to.number));
    }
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
        if (!world_sound_like(world, theirs) && filled < slots.count) {
            int32_t slot = slots.items[filled++];
            ((Sound *)put_named(insertion, RECORD_SOUND, slot, theirs))->id = slot;
        }
        const Sound *twin = world_sound_like(world, theirs);
        if (twin)
            renumber(insertion, RECORD_SOUND, theirs->id, twin->id);
    }
    ARRAY_FREE(&slots);
    ARRAY_FREE(&standard);
}

/* Returns the id of the world's tune that has the same file, or 0. */
static int32_t tune_like(const World *world, const Tune *theirs)
{
    int size = theirs->file.count;
    ARRAY_EACH (const Tune, ours, &world->tunes)
        if (ours->file.count == size &&
            (!size || memcmp(ours->file.items, theirs->file.items, (size_t)size) == 0))
            return ours->id;
    return 0;
}

static bool put_tunes(Insertion *insertion, Error *err)
{
    const World *world = insertion->edit->world;
    ARRAY_EACH (const Tune, theirs, &insertion->piece->tunes) {
        int32_t twin = tune_like(world, theirs),
                id = twin ? twin : references_free_number(world, RECORD_TUNE, 0);
        if (!id)
            return error_set(err, "There is no number free for another tune");
        if (!twin)
            ((Tune *)put_named(insertion, RECORD_TUNE, id, theirs))->id = id;
        renumber(insertion, RECORD_TUNE, theirs->id, id);
    }
    return true;
}

/* Writes an operand anew for something outside the areas, by the name that it has here if it went by one. */
static void respell_outer(Insertion *insertion, FclOperand operand, Referent here, Respellings *respellings)
{
    const char *typed = fcl_name(&insertion->binder.code, operand);
    Namesakes found = names_find(&insertion->names, here.kind, 0, typed);
    if (operand.name && (found.count != 1 || found.first.number != here.number))
        spell_referent(&insertion->names, ANY_AREA, here, respell(respellings, operand.span));
    else if (!operand.name && here.number != operand.value)
        text_print(respell(respellings, operand.span), "%s%d", operand.form == FORM_VARIABLE ? "V" : "",
                   here.number);
}

static void respell_part(Insertion *insertion, const Mention *mention, Respellings *respellings)
{
    const FclCode *code = &insertion->binder.code;
    FclOperand operand = mention_operand(&insertion->binder, mention);
    Referent to = mention->to;
    if (!operand.name) {
        text_print(respell(respellings, operand.span), "%d", renumbered(insertion, to.kind, to.number));
    } else if (insertion->suffixes[to.kind].items[to.number]) {
        char name[NAME_SIZE];
        const char *typed = fcl_name(code, operand);
        string_fit(name, sizeof name, names_find(&insertion->binder.names, to.kind, to.area, typed).name);
        rename_part(insertion, to.kind, to.number, name);
        fcl_spell_name(world_language(insertion->piece), name, respell(respellings, operand.span));
    }
    FclOperand area =
        mention->area_operand < 0 ? (FclOperand){ 0 } : code->operands.items[mention->area_operand];
    if (area.form == FORM_NUMBER && area.value == to.area)
        respell_outer(insertion, area, (Referent){ RECORD_AREA, 0, insertion->placing.area }, respellings);
}

static void respell_mentions(Insertion *insertion, Respellings *respellings)
{
    ARRAY_EACH (const Mention, mention, &insertion->binder.mentions) {
        Referent to = mention->to;
        bool came = fresh_number(insertion, to.kind, to.number) != 0;
        if (ref_in_area(to.kind) && came && to.area == insertion->source->id)
            respell_part(insertion, mention, respellings);
        else if (!ref_in_area(to.kind) && (came || to.kind == RECORD_VARIABLE))
            respell_outer(insertion, mention_operand(&insertion->binder, mention),
                          (Referent){ to.kind, 0, renumbered(insertion, to.kind, to.number) }, respellings);
    }
}

static void rewrite_script(Insertion *insertion, RecordKind kind, char **fcl)
{
    binder_bind(&insertion->binder, (RecordRef){ kind, insertion->source->id, 0 }, *fcl, NULL);
    Respellings respellings = { 0 };
    respell_mentions(insertion, &respellings);
    char *text = respellings_apply(&respellings, *fcl);
    if (text) {
        free(*fcl);
        *fcl = text;
    }
    text = script_offset(insertion->piece, *fcl, insertion->placing.offset);
    if (text) {
        free(*fcl);
        *fcl = text;
    }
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
    char *fcl = string_copy(string_or_empty(theirs->fcl));
    rewrite_script(insertion, RECORD_PROCEDURE, &fcl);
    bool same = ours && strcmp(fcl, string_or_empty(ours->fcl)) == 0;
    free(fcl);
    return same;
}

static bool bring_procedure(Insertion *insertion, const Procedure *theirs, Error *err)
{
    Numbers old = { 0 };
    ARRAY_PUSH(&old, theirs->id);
    if (!allot(insertion, RECORD_PROCEDURE, old, err))
        return false;
    int32_t id = renumbered(insertion, RECORD_PROCEDURE, theirs->id);
    ((Procedure *)put_named(insertion, RECORD_PROCEDURE, id, theirs))->id = id;
    return true;
}

/* One that is brought changes those that call it, which must then be brought too. */
static bool put_procedures(Insertion *insertion, Error *err)
{
    World *world = insertion->edit->world;
    int first = world->procedures.count;
    bool brought[UINT8_MAX + 1] = { 0 };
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
        rewrite_script(insertion, RECORD_PROCEDURE, &world->procedures.items[i].fcl);
    return true;
}

static void put_object(Insertion *insertion, const Object *theirs)
{
    Object *object = edit_add(insertion->edit, RECORD_OBJECT, insertion->placing.area, theirs);
    rename_part(insertion, RECORD_OBJECT, object->id, object->name);
    object->id = renumbered(insertion, RECORD_OBJECT, object->id);
    if (object->type != OBJECT_GROUP)
        object->pos = vec3_add(object->pos, insertion->placing.offset);
    for (int face = 0; face < shape_of(object->type)->faces; face++)
        object->shades[face] = matching_shade(insertion, object->shades[face]);
    object->ink = matching_shade(insertion, object->ink);
    ARRAY_EACH (int32_t, member, &object->members)
        *member = renumbered(insertion, RECORD_OBJECT, *member);
    rewrite_script(insertion, RECORD_OBJECT, &object->fcl);
}

static void put_objects(Insertion *insertion)
{
    const World *world = insertion->edit->world;
    Area *area = (Area *)world_area(world, insertion->placing.area);
    int first = area->objects.count;
    ARRAY_EACH (const Object, object, &insertion->source->objects)
        put_object(insertion, object);
    if (world->nested_groups != insertion->piece->nested_groups)
        groups_relist(area, world->nested_groups, first);
}

static void put_track(const Insertion *insertion, const Track *theirs)
{
    Track *track = edit_add(insertion->edit, RECORD_TRACK, insertion->placing.area, theirs);
    rename_part(insertion, RECORD_TRACK, track->id, track->name);
    track->id = renumbered(insertion, RECORD_TRACK, track->id);
    for (int i = 0; i < track_point_count(track); i++)
        track_set_point(track, i, vec3_add(track_point(track, i), insertion->placing.offset));
}

static void list_outermost(const Insertion *insertion, Numbers *added)
{
    bool is_member[MOST_ID + 1] = { 0 };
    ARRAY_EACH (const Object, object, &insertion->source->objects)
        ARRAY_EACH (const int32_t, member, &object->members)
            is_member[*member] = true;
    ARRAY_EACH (const Object, object, &insertion->source->objects)
        if (!is_member[object->id])
            ARRAY_PUSH(added, renumbered(insertion, RECORD_OBJECT, object->id));
}

static bool put_parts(Insertion *insertion, Error *err)
{
    const World *world = insertion->edit->world;
    colors_resolve(&insertion->theirs, insertion->piece, insertion->source);
    colors_resolve(&insertion->ours, world, world_area(world, insertion->placing.area));
    if (!world_has(world, FEATURE_PALETTE))
        insertion->theirs =
            insertion->ours; /* an 8-bit shade is a pattern of whatever colours the area has */
    choose_names(insertion, RECORD_OBJECT);
    choose_names(insertion, RECORD_ANIMATOR);
    choose_names(insertion, RECORD_TRACK);
    put_variable_names(insertion);
    put_instruments(insertion);
    put_sounds(insertion);
    if (!put_procedures(insertion, err))
        return false;
    put_objects(insertion);
    ARRAY_EACH (const Track, track, &insertion->source->tracks)
        put_track(insertion, track);
    ARRAY_EACH (const Condition, theirs, &insertion->piece->conditions) {
        Condition *condition = edit_add(insertion->edit, RECORD_GENERAL_CONDITION, 0, theirs);
        rewrite_script(insertion, RECORD_GENERAL_CONDITION, &condition->fcl);
    }
    ARRAY_EACH (const Animator, theirs, &insertion->source->animators) {
        Animator *animator = edit_add(insertion->edit, RECORD_ANIMATOR, insertion->placing.area, theirs);
        rename_part(insertion, RECORD_ANIMATOR, animator->id, animator->name);
        animator->id = renumbered(insertion, RECORD_ANIMATOR, animator->id);
        rewrite_script(insertion, RECORD_ANIMATOR, &animator->fcl);
    }
    return true;
}

/* Returns those of the piece's general conditions that the world has no namesake of. They are borrowed. */
static Conditions conditions_wanted(const World *world, const World *piece)
{
    Conditions wanted = { 0 };
    ARRAY_EACH (const Condition, theirs, &piece->conditions) {
        bool known = false;
        ARRAY_EACH (const Condition, ours, &world->conditions)
            known |= *theirs->name && string_same(ours->name, theirs->name);
        if (!known)
            ARRAY_PUSH(&wanted, *theirs);
    }
    return wanted;
}

/* An instrument that no script uses stays behind, so its variable does not count. */
static References references_in_use(const World *piece)
{
    References references = references_all(piece);
    for (int i = references.count - 1; i >= 0; i--) {
        RecordRef from = references.items[i].from;
        if (from.kind == RECORD_INSTRUMENT && !refers_to(&references, RECORD_INSTRUMENT, from.index + 1))
            ARRAY_REMOVE(&references, i);
    }
    return references;
}

bool piece_insert(Edit *edit, const World *piece, Placing placing, Numbers *added, Error *err)
{
    if (world_language(edit->world) != world_language(piece))
        return error_set(err, "This was made for the %s edition, whose rules differ from this %s world's",
                         world_edition(piece)->title, world_edition(edit->world)->title);
    World wanted = *piece;
    wanted.conditions = conditions_wanted(edit->world, piece);
    Insertion insertion = { edit,
                            &wanted,
                            piece->areas.items,
                            placing,
                            references_in_use(&wanted),
                            .binder = { .world = &wanted, .names.world = &wanted },
                            .names.world = edit->world };
    bool numbered = allot(&insertion, RECORD_OBJECT, ids_of(&insertion, RECORD_OBJECT), err) &&
                    allot(&insertion, RECORD_ANIMATOR, ids_of(&insertion, RECORD_ANIMATOR), err) &&
                    allot(&insertion, RECORD_TRACK, ids_of(&insertion, RECORD_TRACK), err) &&
                    allot(&insertion, RECORD_VARIABLE, variables_to_replace(&insertion), err);
    numbered = numbered && put_tunes(&insertion, err) && put_parts(&insertion, err);
    if (numbered && added)
        list_outermost(&insertion, added);
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        ARRAY_FREE(&insertion.fresh[kind]);
        ARRAY_FREE(&insertion.suffixes[kind]);
    }
    names_free(&insertion.names);
    ARRAY_FREE(&insertion.references);
    binder_free(&insertion.binder);
    ARRAY_FREE(&wanted.conditions);
    return numbered;
}
