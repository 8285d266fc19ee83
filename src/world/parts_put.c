/* Every part of a piece is given its new number first, so that each script is rewritten in one pass. */
#include "vrstudio/world/parts.h"

#include "reading.h"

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
    Reading reading;
} Putting;

/* Returns the new number of one of the piece's own parts, or 0. */
static int32_t fresh_number(const Putting *putting, RecordKind kind, int32_t number)
{
    const Numbers *fresh = &putting->fresh[kind];
    return number >= 0 && number < fresh->count ? fresh->items[number] : 0;
}

static int32_t renumbered(const Putting *putting, RecordKind kind, int32_t number)
{
    int32_t fresh = fresh_number(putting, kind, number);
    return fresh ? fresh : number;
}

static void renumber(Putting *putting, RecordKind kind, int32_t old, int32_t number)
{
    ARRAY_RESIZE(&putting->fresh[kind], max32(putting->fresh[kind].count, old + 1));
    putting->fresh[kind].items[old] = number;
}

/* Returns the piece's references to what it left behind in its area. No fresh number may capture those. */
static References outward_references(Putting *putting)
{
    References outward = { 0 };
    ARRAY_EACH (const Reference, reference, &putting->references) {
        Reference moved = *reference;
        moved.to.area = moved.to.area == putting->source->id ? putting->placing.area : moved.to.area;
        if (!reading_finds(&putting->reading, reference->to))
            ARRAY_PUSH(&outward, moved);
    }
    return outward;
}

/* Gives each of the old numbers, which it frees, a fresh one. */
static bool allot(Putting *putting, RecordKind kind, Numbers old, Error *err)
{
    References outward = outward_references(putting);
    Numbers fresh =
        references_free_numbers(putting->edit->world, kind, putting->placing.area, old.count, &outward);
    bool enough = fresh.count == old.count ||
                  error_set(err, "There are too few unused %s numbers: %d are needed and %d are left",
                            place_type(kind)->name, old.count, fresh.count);
    for (int i = 0; i < min32(old.count, fresh.count); i++)
        renumber(putting, kind, old.items[i], fresh.items[i]);
    ARRAY_FREE(&fresh);
    ARRAY_FREE(&outward);
    ARRAY_FREE(&old);
    return enough;
}

static Numbers ids_of(const Putting *putting, RecordKind kind)
{
    Numbers ids = { 0 };
    const Field *list = place_list(kind);
    for (int i = 0; i < field_array(list, putting->source).count; i++)
        ARRAY_PUSH(&ids, record_id(list->type, field_item(list, putting->source, i)));
    return ids;
}

static Numbers variables_to_replace(const Putting *putting)
{
    bool used[VARIABLE_COUNT] = { 0 };
    ARRAY_EACH (const Reference, reference, &putting->references)
        if (reference->to.kind == RECORD_VARIABLE)
            used[reference->to.number] = putting->placing.fresh_variables;
    Numbers variables = { 0 };
    const Edition *edition = world_edition(putting->piece);
    for (int32_t variable = edition->first_variable; variable <= edition->last_variable; variable++)
        if (used[variable])
            ARRAY_PUSH(&variables, variable);
    return variables;
}

static uint8_t matching_entry(const Putting *putting, uint8_t entry)
{
    Rgb wanted = putting->theirs.palette[entry];
    bool same = rgb_difference(wanted, putting->ours.palette[entry]) == 0;
    return same ? entry : colors_nearest(&putting->ours, wanted, 0);
}

static uint8_t matching_shade(Putting *putting, uint8_t shade)
{
    if (shade && !putting->shades[shade])
        putting->shades[shade] = colors_nearest_shade(&putting->ours, &putting->theirs, shade);
    return putting->shades[shade];
}

static bool refers_to(const References *references, RecordKind kind, int32_t number)
{
    ARRAY_EACH (const Reference, reference, references)
        if (reference->to.kind == kind && reference->to.number == number)
            return true;
    return false;
}

static void put_variable_names(const Putting *putting)
{
    ARRAY_EACH (const Variable, theirs, &putting->piece->variables) {
        Variable variable = *theirs;
        variable.id = renumbered(putting, RECORD_VARIABLE, variable.id);
        if (refers_to(&putting->references, RECORD_VARIABLE, theirs->id) &&
            place_find(putting->edit->world, RECORD_VARIABLE, 0, variable.id).index < 0)
            edit_add(putting->edit, RECORD_VARIABLE, 0, &variable);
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
static int32_t put_instrument(const Putting *putting, int32_t number)
{
    Instrument instrument = putting->piece->instruments.items[number - 1];
    instrument.variable = (uint8_t)renumbered(putting, RECORD_VARIABLE, instrument.variable);
    instrument.ink = matching_entry(putting, instrument.ink);
    instrument.paper = matching_entry(putting, instrument.paper);
    const World *world = putting->edit->world;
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
    edit_add(putting->edit, RECORD_INSTRUMENT, 0, &instrument);
    return world->instruments.count;
}

static void put_instruments(Putting *putting)
{
    ARRAY_EACH (const Reference, reference, &putting->references) {
        Referent to = reference->to;
        if (to.kind == RECORD_INSTRUMENT && reading_finds(&putting->reading, to) &&
            !fresh_number(putting, to.kind, to.number))
            renumber(putting, to.kind, to.number, put_instrument(putting, to.number));
    }
}

/* A sound for which no slot is free is left out. */
static void put_sounds(Putting *putting)
{
    const World *world = putting->edit->world;
    References standard = { 0 };
    ARRAY_EACH (const Reference, reference, &putting->references)
        if (reference->to.kind == RECORD_SOUND && !world_sound(putting->piece, reference->to.number))
            ARRAY_PUSH(&standard, *reference);
    Numbers slots = references_free_numbers(world, RECORD_SOUND, 0, putting->piece->sounds.count, &standard);
    int filled = 0;
    ARRAY_EACH (const Sound, theirs, &putting->piece->sounds) {
        if (!world_sound_like(world, theirs) && filled < slots.count)
            ((Sound *)edit_add(putting->edit, RECORD_SOUND, 0, theirs))->id = slots.items[filled++];
        const Sound *twin = world_sound_like(world, theirs);
        if (twin)
            renumber(putting, RECORD_SOUND, theirs->id, twin->id);
    }
    ARRAY_FREE(&slots);
    ARRAY_FREE(&standard);
}

static void renumber_operands(const Putting *putting, int32_t *values)
{
    ARRAY_EACH (const Mention, mention, &putting->reading.mentions) {
        Referent to = mention->to;
        int32_t fresh = fresh_number(putting, to.kind, to.number);
        if (!fresh || (place_in_area(to.kind) && to.area != putting->source->id))
            continue;
        values[mention->operand] = fresh;
        if (mention->area_operand >= 0 && values[mention->area_operand] == to.area)
            values[mention->area_operand] = putting->placing.area;
    }
}

static void offset_positions(const Putting *putting, int32_t *values)
{
    const FclCode *code = &putting->reading.code;
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        int count = instruction->command ? min32(instruction->operand_count, FCL_MOST_PARAMETERS) : 0;
        for (int i = 0; i < count; i++) {
            FclOperand operand = fcl_operand(code, instruction, i);
            int axis = (int)instruction->command->parameters[i].kind - OPERAND_X;
            if (operand.form == FORM_NUMBER && axis >= 0 && axis < AXIS_COUNT)
                values[instruction->first_operand + i] = clamp32(
                    (int64_t)operand.value + putting->placing.offset.axis[axis], INT32_MIN, INT32_MAX);
        }
    }
}

static void rewrite_script(Putting *putting, RecordKind kind, char **fcl)
{
    reading_read(&putting->reading, (Place){ kind, putting->source->id, 0 }, *fcl, NULL);
    Numbers values = { 0 };
    ARRAY_EACH (const FclOperand, operand, &putting->reading.code.operands)
        ARRAY_PUSH(&values, operand->value);
    if (!values.items)
        return;
    renumber_operands(putting, values.items);
    offset_positions(putting, values.items);
    Text text = { 0 };
    reading_rewrite(&putting->reading, &values, &text);
    free(*fcl);
    *fcl = text.items;
    ARRAY_FREE(&values);
}

static void put_object(Putting *putting, const Object *theirs)
{
    Object *object = edit_add(putting->edit, RECORD_OBJECT, putting->placing.area, theirs);
    object->id = renumbered(putting, RECORD_OBJECT, object->id);
    if (object->type != OBJECT_GROUP)
        object->pos = vec3_add(object->pos, putting->placing.offset);
    for (int face = 0; face < object_face_count(object->type); face++)
        object->shades[face] = matching_shade(putting, object->shades[face]);
    ARRAY_EACH (int32_t, member, &object->members)
        *member = renumbered(putting, RECORD_OBJECT, *member);
    rewrite_script(putting, RECORD_OBJECT, &object->fcl);
}

static void put_objects(Putting *putting)
{
    const World *world = putting->edit->world;
    Area *area = (Area *)world_area(world, putting->placing.area);
    int first = area->objects.count;
    ARRAY_EACH (const Object, object, &putting->source->objects)
        put_object(putting, object);
    if (world->nested_groups != putting->piece->nested_groups)
        groups_relist(area, world->nested_groups, first);
}

static void put_track(const Putting *putting, const Track *theirs)
{
    Track *track = edit_add(putting->edit, RECORD_TRACK, putting->placing.area, theirs);
    track->id = renumbered(putting, RECORD_TRACK, track->id);
    for (int i = 0; i < track_point_count(track); i++)
        track_set_point(track, i, vec3_add(track_point(track, i), putting->placing.offset));
}

static void list_outermost(const Putting *putting, Numbers *added)
{
    bool is_member[MOST_ID + 1] = { 0 };
    ARRAY_EACH (const Object, object, &putting->source->objects)
        ARRAY_EACH (const int32_t, member, &object->members)
            is_member[*member] = true;
    ARRAY_EACH (const Object, object, &putting->source->objects)
        if (!is_member[object->id])
            ARRAY_PUSH(added, renumbered(putting, RECORD_OBJECT, object->id));
}

static void put_parts(Putting *putting)
{
    const World *world = putting->edit->world;
    colors_resolve(&putting->theirs, putting->piece, putting->source);
    colors_resolve(&putting->ours, world, world_area(world, putting->placing.area));
    if (!world_has(world, KIT_16))
        putting->theirs = putting->ours; /* an 8-bit shade is a pattern of whatever colours the area has */
    put_variable_names(putting);
    put_instruments(putting);
    put_sounds(putting);
    put_objects(putting);
    ARRAY_EACH (const Track, track, &putting->source->tracks)
        put_track(putting, track);
    ARRAY_EACH (const Condition, theirs, &putting->piece->conditions) {
        Condition *condition = edit_add(putting->edit, RECORD_GENERAL_CONDITION, 0, theirs);
        rewrite_script(putting, RECORD_GENERAL_CONDITION, &condition->fcl);
    }
    ARRAY_EACH (const Animator, theirs, &putting->source->animators) {
        Animator *animator = edit_add(putting->edit, RECORD_ANIMATOR, putting->placing.area, theirs);
        animator->id = renumbered(putting, RECORD_ANIMATOR, animator->id);
        rewrite_script(putting, RECORD_ANIMATOR, &animator->fcl);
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
        Place from = references.items[i].from;
        if (from.kind == RECORD_INSTRUMENT && !refers_to(&references, RECORD_INSTRUMENT, from.index + 1))
            ARRAY_REMOVE(&references, i);
    }
    return references;
}

bool piece_put(Edit *edit, const World *piece, Placing placing, Numbers *added, Error *err)
{
    if (!world_has(edit->world, world_edition(piece)->kit))
        return error_set(err, "This was made for the %s edition, whose rules differ from this %s world's",
                         world_edition(piece)->title, world_edition(edit->world)->title);
    World wanted = *piece;
    wanted.conditions = conditions_wanted(edit->world, piece);
    Putting putting = {
        edit, &wanted, piece->areas.items, placing, references_in_use(&wanted), .reading.world = &wanted
    };
    bool numbered = allot(&putting, RECORD_OBJECT, ids_of(&putting, RECORD_OBJECT), err) &&
                    allot(&putting, RECORD_ANIMATOR, ids_of(&putting, RECORD_ANIMATOR), err) &&
                    allot(&putting, RECORD_TRACK, ids_of(&putting, RECORD_TRACK), err) &&
                    allot(&putting, RECORD_VARIABLE, variables_to_replace(&putting), err);
    if (numbered)
        put_parts(&putting);
    if (numbered && added)
        list_outermost(&putting, added);
    for (int kind = 0; kind < RECORD_KIND_COUNT; kind++)
        ARRAY_FREE(&putting.fresh[kind]);
    ARRAY_FREE(&putting.references);
    reading_free(&putting.reading);
    ARRAY_FREE(&wanted.conditions);
    return numbered;
}
