#include "conditions.h"

#include "take_parts.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"

#include <string.h>

enum { TIMES_SHOT_VARIABLE = 11 };

/* What a script or a command has to do with. */
enum { ABOUT_PARTS = 1, ABOUT_VARIABLES = 2, ABOUT_OTHER_PARTS = 4, ABOUT_OTHER_THINGS = 8 };

typedef struct {
    Binder world, piece;
    int32_t area;
    const bool *variables;
    Bytes about; /* by instruction of the script last read */
} Reader;

static Reader reader_new(const World *world, const World *piece, const bool *variables)
{
    return (Reader){ { .world = world }, { .world = piece }, piece->areas.items->id, .variables = variables };
}

static void reader_free(Reader *reader)
{
    binder_free(&reader->world);
    binder_free(&reader->piece);
    ARRAY_FREE(&reader->about);
}

static int concern_of(Reader *reader, Referent to)
{
    if (ref_in_area(to.kind))
        return to.area == reader->area && binder_finds(&reader->piece, to) ? ABOUT_PARTS : ABOUT_OTHER_PARTS;
    if (to.kind == RECORD_VARIABLE && reader->variables[to.number])
        return ABOUT_VARIABLES;
    return to.kind == RECORD_AREA ? 0 : ABOUT_OTHER_THINGS;
}

/* Reads a condition as it would run with the player in that area. */
static void read_condition(Reader *reader, int32_t area, const char *text)
{
    Binder *binder = &reader->world;
    binder_bind(binder, (RecordRef){ RECORD_AREA_CONDITION, area, 0 }, text, NULL);
    const FclInstruction *instructions = binder->code.instructions.items;
    reader->about.count = 0;
    ARRAY_RESIZE(&reader->about, binder->code.instructions.count);
    int at = 0;
    ARRAY_EACH (const Mention, mention, &binder->mentions) {
        while (at + 1 < reader->about.count &&
               instructions[at + 1].span.offset <= mention_operand(binder, mention).span.offset)
            at++;
        reader->about.items[at] |= (uint8_t)concern_of(reader, mention->to);
    }
}

/* Follows how deep in IFs and LOOPs a script is, and returns whether the instruction is outside them all. */
static bool is_unconditional(const FclInstruction *instruction, int *depth)
{
    CommandRole role = fcl_role(instruction);
    *depth += (role == ROLE_IF || role == ROLE_LOOP) - (role == ROLE_ENDIF || role == ROLE_AGAIN);
    return *depth <= 0 && instruction->command && instruction->command->class == CLASS_ACTION;
}

/* Returns what the condition last read is about, apart from starting the piece's animators. */
static int concerns_of_condition(const Reader *reader)
{
    int about = 0, depth = 0;
    for (int i = 0; i < reader->about.count; i++) {
        const FclInstruction *instruction = &reader->world.code.instructions.items[i];
        bool starts = is_unconditional(instruction, &depth) && instruction->opcode == OP_STARTANIM;
        about |= starts && reader->about.items[i] == ABOUT_PARTS ? 0 : reader->about.items[i];
    }
    return about;
}

/* Of the system's variables only the count of hits can be a piece's concern. A sensor that shoots adds to it.
 */
static bool works_with_hits(const World *world, const World *piece)
{
    bool hits = false;
    References references = references_so_far(world, piece);
    ARRAY_EACH (const Reference, reference, &references)
        hits |= referents_equal(reference->to, (Referent){ RECORD_VARIABLE, 0, TIMES_SHOT_VARIABLE });
    ARRAY_EACH (const Area, area, &piece->areas)
        ARRAY_EACH (const Object, object, &area->objects)
            hits |= object->type == OBJECT_SENSOR && object->effect == SENSOR_SHOOTS;
    ARRAY_FREE(&references);
    return hits;
}

void take_general_conditions(const World *world, const bool *used, World *piece)
{
    bool variables[VARIABLE_COUNT];
    memcpy(variables, used, sizeof variables);
    variables[TIMES_SHOT_VARIABLE] = works_with_hits(world, piece);
    Reader reader = reader_new(world, piece, variables);
    for (int i = 0; i < world->conditions.count; i++) {
        const Condition *condition = &world->conditions.items[i];
        read_condition(&reader, reader.area, condition->fcl);
        int about = concerns_of_condition(&reader);
        if (i + 1 != world->initial_condition && about & (ABOUT_PARTS | ABOUT_VARIABLES) &&
            !(about & ABOUT_OTHER_PARTS))
            record_copy(&condition_record, field_add_item(ref_list(RECORD_GENERAL_CONDITION), piece),
                        condition);
    }
    reader_free(&reader);
}

static void copy_starters(Reader *reader, int32_t area, const char *text, bool initial, Text *out)
{
    read_condition(reader, area, text);
    int depth = 0;
    for (int i = 0; i < reader->about.count; i++) {
        const FclInstruction *instruction = &reader->world.code.instructions.items[i];
        int about = reader->about.items[i], opcode = instruction->opcode;
        bool wanted = initial ? opcode != OP_GOTO && opcode != OP_EXECUTE : opcode == OP_STARTANIM;
        if (is_unconditional(instruction, &depth) && wanted && about &&
            !(about & ~(ABOUT_PARTS | ABOUT_VARIABLES)))
            text_print(out, "%s%.*s", out->count ? "\n" : "", instruction->span.length,
                       text + instruction->span.offset);
    }
}

void take_starters(const World *world, const bool *variables, World *piece)
{
    Area *into = piece->areas.items;
    if (!world_has(world,
                   FEATURE_OBJECT_CONDITIONS)) /* there all that an object does is in other conditions */
        return;
    Reader reader = reader_new(world, piece, variables);
    Text once = { 0 }, always = { 0 };
    for (int i = 0; i < world->conditions.count; i++) {
        const char *text = world->conditions.items[i].fcl;
        if (i + 1 == world->initial_condition)
            copy_starters(&reader, world_start_area(world)->id, text, true, &once);
        else if (into->animators.count)
            copy_starters(&reader, into->id, text, false, &always);
    }
    ARRAY_EACH (const Condition, condition, &world_area(world, into->id)->conditions)
        if (into->animators.count)
            copy_starters(&reader, into->id, condition->fcl, false, &always);
    reader_free(&reader);
    if (always.items)
        ARRAY_PUSH(&into->conditions, (Condition){ .fcl = always.items });
    if (once.items) {
        ARRAY_PUSH(&piece->conditions, (Condition){ .fcl = once.items });
        piece->initial_condition = piece->conditions.count;
    }
}

/* One that works on the piece's own parts is needed again for each piece. */
static bool is_known(const World *world, Reader *reader, const Condition *theirs)
{
    bool known = false;
    ARRAY_EACH (const Condition, ours, &world->conditions)
        known |= *theirs->name && string_same(ours->name, theirs->name);
    if (!known)
        return false;
    read_condition(reader, reader->area, theirs->fcl);
    ARRAY_EACH (const uint8_t, about, &reader->about)
        known &= !(*about & ABOUT_PARTS);
    return known;
}

World without_known_conditions(const World *world, const World *piece)
{
    World view = *piece;
    view.conditions = (Conditions){ 0 };
    view.initial_condition = 0;
    Reader reader = reader_new(piece, piece, (const bool[VARIABLE_COUNT]){ 0 });
    for (int i = 0; i < piece->conditions.count; i++) {
        if (is_known(world, &reader, &piece->conditions.items[i]))
            continue;
        ARRAY_PUSH(&view.conditions, piece->conditions.items[i]);
        if (i + 1 == piece->initial_condition)
            view.initial_condition = view.conditions.count;
    }
    reader_free(&reader);
    return view;
}

/* Unless the list has one that says just the same. */
static void put_condition(Insertion *insertion, RecordKind kind, int32_t area, const Condition *theirs)
{
    const World *world = insertion->edit->world;
    Condition condition = *theirs;
    condition.fcl = rewritten(insertion, kind, area, theirs->fcl);
    bool known = false;
    for (int i = 0; i < ref_count(world, kind, area); i++)
        known |= strcmp(script_text(world, (RecordRef){ kind, area, i }), condition.fcl) == 0 &&
                 (area || i + 1 != world->initial_condition);
    if (!known)
        edit_add(insertion->edit, kind, area, &condition);
    free(condition.fcl);
}

/* They go first, where no END or GOTO has yet had its say. */
static void put_initial_commands(Insertion *insertion, const char *theirs)
{
    Edit *edit = insertion->edit;
    RecordRef initial = { RECORD_GENERAL_CONDITION, 0, edit->world->initial_condition - 1 };
    if (initial.index < 0 || initial.index >= edit->world->conditions.count) {
        initial.index = edit->world->conditions.count;
        edit_insert(edit, initial, &(Condition){ 0 });
        ((World *)edit_change(edit, (RecordRef){ .kind = RECORD_WORLD }))->initial_condition =
            initial.index + 1;
    }
    char *commands = rewritten(insertion, initial.kind, world_start_area(edit->world)->id, theirs);
    Text text = { 0 };
    text_print(&text, "%s\n%s", commands, script_text(edit->world, initial));
    script_store(edit, initial, text.items);
    ARRAY_FREE(&text);
    free(commands);
}

void put_conditions(Insertion *insertion)
{
    const World *piece = insertion->piece;
    ARRAY_EACH (const Condition, theirs, &insertion->source->conditions)
        put_condition(insertion, RECORD_AREA_CONDITION, insertion->placing.area, theirs);
    for (int i = 0; i < piece->conditions.count; i++) {
        if (i + 1 == piece->initial_condition)
            put_initial_commands(insertion, piece->conditions.items[i].fcl);
        else
            put_condition(insertion, RECORD_GENERAL_CONDITION, ANY_AREA, &piece->conditions.items[i]);
    }
}
