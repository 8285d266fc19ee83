/* Every part of a piece is given its new number first, so that each script is rewritten in one pass. */
#include "vrstudio/world/pieces.h"

#include "../scripts/binder.h"

#include "vrstudio/world/edition.h"
#include "vrstudio/world/group.h"

typedef struct {
    Edit *edit;
    const World *piece;
    const Area *source; /* the piece's area */
    Placing placing;
    References references;            /* all that the piece makes */
    Numbers fresh[RECORD_KIND_COUNT]; /* by the piece's number: the new one, or 0 if it stays as it is */
    Colors theirs, ours;
    uint8_t shades[PALETTE_SIZE]; /* by the piece's shade: ours, or 0 until it is first wanted */
    Binder binder;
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

static void put_variable_names(const Insertion *insertion)
{
    ARRAY_EACH (const Variable, theirs, &insertion->piece->variables) {
        Variable variable = *theirs;
        variable.id = renumbered(insertion, RECORD_VARIABLE, variable.id);
        if (refers_to(&insertion->references, RECORD_VARIABLE, theirs->id) &&
            ref_find(insertion->edit->world, RECORD_VARIABLE, 0, variable.id).index < 0)
            edit_add(insertion->edit, RECORD_VARIABLE, 0, &variable);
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
static int32_t put_instrument(const Insertion *insertion, int32_t number)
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
    edit_add(insertion->edit, RECORD_INSTRUMENT, 0, &instrument);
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
        if (!world_sound_like(world, theirs) && filled < slots.count)
            ((Sound *)edit_add(insertion->edit, RECORD_SOUND, 0, theirs))->id = slots.items[filled++];
        const Sound *twin = world_sound_like(world, theirs);
        if (twin)
            renumber(insertion, RECORD_SOUND, theirs->id, twin->id);
    }
    ARRAY_FREE(&slots);
    ARRAY_FREE(&standard);
}

static void renumber_operands(const Insertion *insertion, int32_t *values)
{
    ARRAY_EACH (const Mention, mention, &insertion->binder.mentions) {
        Referent to = mention->to;
        int32_t fresh = fresh_number(insertion, to.kind, to.number);
        if (!fresh || (ref_in_area(to.kind) && to.area != insertion->source->id))
            continue;
        values[mention->operand] = fresh;
        if (mention->area_operand >= 0 && values[mention->area_operand] == to.area)
            values[mention->area_operand] = insertion->placing.area;
    }
}

static void offset_positions(const Insertion *insertion, int32_t *values)
{
    const FclCode *code = &insertion->binder.code;
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        int count = instruction->command ? min32(instruction->operand_count, FCL_MOST_PARAMETERS) : 0;
        for (int i = 0; i < count; i++) {
            FclOperand operand = fcl_operand(code, instruction, i);
            int axis = (int)instruction->command->parameters[i].kind - OPERAND_X;
            if (operand.form == FORM_NUMBER && axis >= 0 && axis < AXIS_COUNT)
                values[instruction->first_operand + i] = clamp32(
                    (int64_t)operand.value + insertion->placing.offset.axis[axis], INT32_MIN, INT32_MAX);
        }
    }
}

static void rewrite_script(Insertion *insertion, RecordKind kind, char **fcl)
{
    binder_bind(&insertion->binder, (RecordRef){ kind, insertion->source->id, 0 }, *fcl, NULL);
    Numbers values = { 0 };
    ARRAY_EACH (const FclOperand, operand, &insertion->binder.code.operands)
        ARRAY_PUSH(&values, operand->value);
    if (!values.items)
        return;
    renumber_operands(insertion, values.items);
    offset_positions(insertion, values.items);
    Text text = { 0 };
    binder_rewrite(&insertion->binder, &values, &text);
    free(*fcl);
    *fcl = text.items;
    ARRAY_FREE(&values);
}

static void put_object(Insertion *insertion, const Object *theirs)
{
    Object *object = edit_add(insertion->edit, RECORD_OBJECT, insertion->placing.area, theirs);
    object->id = renumbered(insertion, RECORD_OBJECT, object->id);
    if (object->type != OBJECT_GROUP)
        object->pos = vec3_add(object->pos, insertion->placing.offset);
    for (int face = 0; face < shape_of(object->type)->faces; face++)
        object->shades[face] = matching_shade(insertion, object->shades[face]);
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

static void put_parts(Insertion *insertion)
{
    const World *world = insertion->edit->world;
    colors_resolve(&insertion->theirs, insertion->piece, insertion->source);
    colors_resolve(&insertion->ours, world, world_area(world, insertion->placing.area));
    if (!world_has(world, FEATURE_PALETTE))
        insertion->theirs =
            insertion->ours; /* an 8-bit shade is a pattern of whatever colours the area has */
    put_variable_names(insertion);
    put_instruments(insertion);
    put_sounds(insertion);
    put_objects(insertion);
    ARRAY_EACH (const Track, track, &insertion->source->tracks)
        put_track(insertion, track);
    ARRAY_EACH (const Condition, theirs, &insertion->piece->conditions) {
        Condition *condition = edit_add(insertion->edit, RECORD_GENERAL_CONDITION, 0, theirs);
        rewrite_script(insertion, RECORD_GENERAL_CONDITION, &condition->fcl);
    }
    ARRAY_EACH (const Animator, theirs, &insertion->source->animators) {
        Animator *animator = edit_add(insertion->edit, RECORD_ANIMATOR, insertion->placing.area, theirs);
        animator->id = renumbered(insertion, RECORD_ANIMATOR, animator->id);
        rewrite_script(insertion, RECORD_ANIMATOR, &animator->fcl);
    }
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
    Insertion insertion = {
        edit, &wanted, piece->areas.items, placing, references_in_use(&wanted), .binder.world = &wanted
    };
    bool numbered = allot(&insertion, RECORD_OBJECT, ids_of(&insertion, RECORD_OBJECT), err) &&
                    allot(&insertion, RECORD_ANIMATOR, ids_of(&insertion, RECORD_ANIMATOR), err) &&
                    allot(&insertion, RECORD_TRACK, ids_of(&insertion, RECORD_TRACK), err) &&
                    allot(&insertion, RECORD_VARIABLE, variables_to_replace(&insertion), err);
    if (numbered)
        put_parts(&insertion);
    if (numbered && added)
        list_outermost(&insertion, added);
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++)
        ARRAY_FREE(&insertion.fresh[kind]);
    ARRAY_FREE(&insertion.references);
    binder_free(&insertion.binder);
    ARRAY_FREE(&wanted.conditions);
    return numbered;
}
