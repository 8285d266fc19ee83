#include "vrstudio/world/check.h"
#include "vrstudio/world/contents.h"

#include "../scripts/binder.h"

#include "vrstudio/fcl/flow.h"
#include "vrstudio/fcl/kit16.h"
#include "vrstudio/world/edition.h"
#include "vrstudio/world/links.h"
#include "vrstudio/world/text_window.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

struct Checker {
    Binder binder;
    Problems *problems;
    RecordRef ref; /* of what is being checked */
};

static const FclSpan nowhere;

PRINTF_LIKE(3) static void warn(Checker *checker, FclSpan span, const char *format, ...)
{
    char text[2 * NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(checker->problems,
               (Problem){ PROBLEM_WARNING, checker->ref, span, .text = string_copy(text) });
}

/* `use` follows the number, as in "Area 1 has no entrance 2 to start at". */
static void check_exists(Checker *checker, Referent to, FclSpan span, const char *use)
{
    if (binder_finds(&checker->binder, to))
        return;
    const char *noun = ref_noun(to.kind);
    if (!ref_in_area(to.kind))
        warn(checker, span, "There is no %s %d%s", noun, to.number, use);
    else if (to.area == ANY_AREA)
        warn(checker, span, "No area has %s %s %d%s", strchr("aeiou", *noun) ? "an" : "a", noun, to.number,
             use);
    else if (to.area == GLOBALS_AREA || world_area(checker->binder.world, to.area))
        warn(checker, span, "Area %d has no %s %d%s", to.area, noun, to.number, use);
}

/* As in 1991, each member answers in turn, and the first uses up the AND or OR. */
static void check_joined_group(Checker *checker, const Mention *mention, FclSpan span)
{
    const FclInstruction *test = mention->instruction;
    const World *world = checker->binder.world;
    bool asks_members =
        test->opcode == OP_IS_VIS || test->opcode == OP_IS_INVIS || test->opcode == OP_IS_DESTROYED;
    if (!asks_members || mention->to.kind != RECORD_OBJECT || !world_has(world, FEATURE_GROUPS) ||
        test == checker->binder.code.instructions.items || fcl_role(test - 1) != ROLE_JOIN)
        return;
    const Object *group =
        ref_record(world, ref_find(world, RECORD_OBJECT, mention->to.area, mention->to.number));
    if (group && group->members.count > 1)
        warn(checker, span,
             "A test of a group ignores all before the %s; put it first, or in an IF of its own",
             test[-1].command->name);
}

static void check_mention(Checker *checker, const Mention *mention)
{
    Binder *binder = &checker->binder;
    FclSpan span = binder->code.operands.items[mention->operand].span;
    Referent to = mention->to;
    check_exists(checker, to, span, "");
    check_joined_group(checker, mention, span);
    if (to.kind == RECORD_OBJECT && binder_has(binder, to.area, to.number, HAS_UNLISTED_PART))
        warn(checker, span,
             "Scripts do not look into the group in group %d; Edit group, OKAY adds its members", to.number);
    if (fcl_role(mention->instruction) != ROLE_INCLUDE || to.kind != RECORD_OBJECT || to.area == ANY_AREA)
        return;
    if (binder_has(binder, to.area, to.number, HAS_FIXED_OBJECT))
        warn(checker, span, "Object %d is not moveable; set Animated in its attributes", to.number);
    if (binder_has(binder, to.area, to.number, HAS_FIXED_MEMBER))
        warn(checker, span, "Group %d has a member that is not moveable", to.number);
}

/* Whether a result that is stored nowhere is put to use, as in IF ANDV (V30,4) THEN. */
static bool is_tested(const FclCode *code, const FclInstruction *instruction)
{
    bool last = instruction == &code->instructions.items[code->instructions.count - 1];
    return !last && (fcl_role(instruction + 1) == ROLE_THEN || fcl_role(instruction + 1) == ROLE_JOIN);
}

/* Arithmetic and comparisons take a whole value. The rest take 16 bits of it, and motion takes them as
 * signed. */
static bool overflows(const FclCommand *command, OperandKind kind, int32_t value)
{
    bool whole = command->class == CLASS_TEST || command->role == ROLE_LET ||
                 command->parameters[1].kind == OPERAND_TARGET;
    return kind >= OPERAND_VALUE && kind <= OPERAND_Z && !whole &&
           (value < INT16_MIN || value > (command->class == CLASS_MOTION ? INT16_MAX : UINT16_MAX));
}

static bool has_small_new_line(const FclCode *code, FclOperand string)
{
    for (int i = string.value + 1; i < string.value + string.length; i++)
        if (code->characters.items[i - 1] == FCL_ESCAPE && code->characters.items[i] == 'n')
            return true;
    return false;
}

static void check_operand(Checker *checker, const FclInstruction *instruction, int index)
{
    const FclCode *code = &checker->binder.code;
    const FclCommand *command = instruction->command;
    FclOperand operand = fcl_operand(code, instruction, index);
    if (operand.form != FORM_NUMBER)
        return;
    if (operand_kind(instruction, index) == OPERAND_TARGET && !is_tested(code, instruction))
        warn(checker, operand.span, "Nothing is stored: a variable such as V30 goes here");
    if (overflows(command, operand_kind(instruction, index), operand.value))
        warn(checker, operand.span, "%d is too large for %s, and wraps round", operand.value, command->name);
}

/* A procedure may be called from any kind of script. */
static void check_home(Checker *checker, const FclInstruction *node)
{
    const FclCommand *command = node->command;
    RecordKind home = checker->ref.kind;
    if (!command || home == RECORD_PROCEDURE)
        return;
    if ((command->class == CLASS_EVENT || command->opcode == OP_SELF) && home != RECORD_OBJECT)
        warn(checker, node->span, "%s works only in an object's condition", command->name);
    if (command->class == CLASS_MOTION && home != RECORD_ANIMATOR)
        warn(checker, node->span, "%s works only in an animator", command->name);
}

static void check_fit(Checker *checker, FclOperand text, FclOperand number)
{
    const World *world = checker->binder.world;
    const Instrument *window = ref_record(world, ref_find(world, RECORD_INSTRUMENT, 0, number.value));
    if (text.form != FORM_STRING || !text.length || number.form != FORM_NUMBER || !window ||
        window->type != INSTRUMENT_TEXT)
        return;
    PlacedLetters letters =
        window_lay_out(window, &checker->binder.code.characters.items[text.value], text.length);
    int32_t rows = 0;
    ARRAY_EACH (const PlacedLetter, letter, &letters)
        rows = letter->code == ' ' ? rows : letter->row + 1;
    if (rows > window_rows(window))
        warn(checker, text.span, "This text will not fit: it takes %d line%s, and its window has %d", rows,
             rows == 1 ? "" : "s", window_rows(window));
    ARRAY_FREE(&letters);
}

static void check_instruction(Checker *checker, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    FclSpan span = instruction->span;
    if (!command) {
        warn(checker, span, "Opcode %d is unknown, so the script stops here", instruction->opcode);
        return;
    }
    check_home(checker, instruction);
    if (command->role == ROLE_LOOP && instruction->loop == FCL_NO_LOOP)
        warn(checker, span, "This LOOP has no AGAIN");
    if (command->role == ROLE_AGAIN && instruction->loop == FCL_NO_LOOP)
        warn(checker, span, "This AGAIN has no LOOP");
    const FclCode *code = &checker->binder.code;
    if (operand_kind(instruction, 1) == OPERAND_INSTRUMENT)
        check_fit(checker, fcl_operand(code, instruction, 0), fcl_operand(code, instruction, 1));
    for (int i = 0; i < instruction->operand_count; i++)
        check_operand(checker, instruction, i);
}

static void check_ifs(Checker *checker)
{
    typedef struct {
        FclSpan span;
        bool has_then;
    } OpenIf;
    ARRAY(OpenIf) open = { 0 };
    ARRAY_EACH (const FclInstruction, instruction, &checker->binder.code.instructions) {
        CommandRole role = fcl_role(instruction);
        if (role == ROLE_IF)
            ARRAY_PUSH(&open, (OpenIf){ instruction->span, false });
        else if (role == ROLE_THEN && open.count)
            open.items[open.count - 1].has_then = true;
        else if ((role == ROLE_ELSE || role == ROLE_ENDIF) && !open.count)
            warn(checker, instruction->span, "This %s has no IF", instruction->command->name);
        else if (role == ROLE_ENDIF && !open.items[--open.count].has_then)
            warn(checker, open.items[open.count].span, "This IF has no THEN, so it skips nothing");
    }
    ARRAY_EACH (const OpenIf, unclosed, &open)
        warn(checker, unclosed->span, "This IF has no ENDIF");
    ARRAY_FREE(&open);
}

/* With no IF to count, a second THEN takes over from the first, even where that is skipping. */
static void check_thens(Checker *checker)
{
    bool open = false;
    ARRAY_EACH (const FclInstruction, instruction, &checker->binder.code.instructions) {
        CommandRole role = fcl_role(instruction);
        if (role == ROLE_THEN && open)
            warn(checker, instruction->span, "Tests do not nest; put an ENDIF before this one, or CALL it");
        else if ((role == ROLE_ELSE || role == ROLE_ENDIF) && !open)
            warn(checker, instruction->span, "This %s has no THEN", instruction->command->name);
        open = role == ROLE_THEN || (open && role != ROLE_ENDIF);
    }
}

/* Of several together, only the first is told. A word that merely closes something is not worth it. */
static void check_reach(Checker *checker)
{
    const FclCode *code = &checker->binder.code;
    bool *reached =
        fcl_reached(world_language(checker->binder.world), code, checker->ref.kind == RECORD_ANIMATOR);
    const FclInstruction *last = NULL; /* that can run, unless what follows it has been told */
    for (int i = 0; i < code->instructions.count; i++) {
        const FclInstruction *instruction = &code->instructions.items[i];
        CommandRole role = fcl_role(instruction);
        if (reached[i]) {
            last = instruction;
        } else if (last && last->command && instruction->command && role != ROLE_ELSE && role != ROLE_ENDIF &&
                   role != ROLE_AGAIN && !fcl_is_end(world_language(checker->binder.world), instruction)) {
            warn(checker, instruction->span, "This can never run: nothing comes back from the %s in line %d",
                 last->command->name, last->span.line);
            last = NULL;
        }
    }
    free(reached);
}

static int compare_spans(const void *a, const void *b)
{
    const Problem *first = a;
    const Problem *second = b;
    int order = first->span.offset - second->span.offset;
    return order ? order : strcmp(first->text, second->text);
}

static void check_text(Checker *checker, ScriptText script)
{
    Binder *binder = &checker->binder;
    Problems *problems = checker->problems;
    FclMistakes mistakes = { 0 };
    checker->ref = script.ref;
    bool good = binder_bind(binder, script.ref, script.text, &mistakes);
    ARRAY_EACH (const FclMistake, mistake, &mistakes)
        ARRAY_PUSH(problems,
                   (Problem){ PROBLEM_ERROR, script.ref, mistake->span, string_copy(mistake->error.message),
                              string_copy(fcl_name(&binder->code, mistake->unknown)),
                              operand_record(mistake->wanted) });
    ARRAY_FREE(&mistakes);
    int first = problems->count;
    ARRAY_EACH (const Mention, mention, &binder->mentions)
        check_mention(checker, mention);
    /* A misspelt word would make the shape of the script look wrong too. */
    if (good) {
        ARRAY_EACH (const FclInstruction, operation, &binder->code.operations)
            check_home(checker, operation);
        ARRAY_EACH (const FclInstruction, instruction, &binder->code.instructions)
            check_instruction(checker, instruction);
        ARRAY_EACH (const FclOperand, operand, &binder->code.operands)
            if (operand->form == FORM_STRING && has_small_new_line(&binder->code, *operand))
                warn(checker, operand->span, "\\n prints an n; a new line is \\N");
        (world_language(binder->world)->flags ? check_thens : check_ifs)(checker);
        check_reach(checker);
    }
    if (problems->count > first)
        qsort(problems->items + first, (size_t)(problems->count - first), sizeof(Problem), compare_spans);
}

Checker *checker_new(const World *world)
{
    return memory_copy(&(Checker){ .binder.world = world }, sizeof(Checker));
}

void checker_check(Checker *checker, RecordRef ref, const char *text, Problems *problems,
                   References *references)
{
    checker->problems = problems;
    check_text(checker, (ScriptText){ ref, text });
    if (references)
        references_add_mentions(&checker->binder, ref, references);
}

void checker_free(Checker *checker)
{
    binder_free(&checker->binder);
    free(checker);
}

void check_script(const World *world, RecordRef ref, const char *text, Problems *problems)
{
    Checker *checker = checker_new(world);
    checker_check(checker, ref, text, problems, NULL);
    checker_free(checker);
}

static const char *use_of(const World *world, const Reference *reference)
{
    if (reference->to.kind == RECORD_PICTURE || reference_is_to_source(world, reference))
        return " to show";
    if (reference->from.kind == RECORD_INSTRUMENT)
        return " to look from";
    if (reference->from.kind == RECORD_WORLD && reference->to.kind == RECORD_OBJECT)
        return " to be the player's figure";
    if (reference->from.kind == RECORD_WORLD)
        return reference->to.kind == RECORD_GENERAL_CONDITION ? " to be the initial one" : " to start from";
    if (reference->to.kind == RECORD_TUNE)
        return " to be the area's music";
    return reference->from.kind == RECORD_AREA ? " to show as a global" : " to be a member";
}

/* The shape is drawn by its points, but it is the box that stops the player. */
static void check_points(Checker *checker, const Area *area)
{
    for (int i = 0; i < area->objects.count; i++) {
        const Object *object = &area->objects.items[i];
        Box box = { vec3(0, 0, 0), object->size };
        for (int point = 0; point < shape_of(object->type)->points; point++)
            box = box_union(box, box_of_point(object->points[point]));
        checker->ref = (RecordRef){ RECORD_OBJECT, area->id, i };
        if (!vec3_equal(box_size(box), object->size))
            warn(checker, nowhere,
                 "A point lies outside its box; points count from its position, up to its size");
    }
}

void check_design(const World *world, Problems *problems)
{
    Checker checker = { { .world = world }, .problems = problems };
    References references = references_outside_scripts(world);
    ARRAY_EACH (const Reference, reference, &references) {
        checker.ref = reference->from;
        check_exists(&checker, reference->to, nowhere, use_of(world, reference));
    }
    ARRAY_EACH (const Area, area, &world->areas)
        check_points(&checker, area);
    ScriptTexts scripts = world_scripts(world);
    ARRAY_EACH (const ScriptText, script, &scripts)
        check_text(&checker, *script);
    ARRAY_FREE(&scripts);
    ARRAY_FREE(&references);
    binder_free(&checker.binder);
}

static void check_routes(Checker *checker)
{
    const World *world = checker->binder.world;
    Links *links = links_new(world);
    for (int i = 0; i < world->areas.count; i++) {
        int32_t id = world->areas.items[i].id;
        checker->ref = (RecordRef){ RECORD_AREA, 0, i };
        if (id != GLOBALS_AREA && !links_reach(links, world, id))
            warn(checker, nowhere, "No GOTO leads to this area");
    }
    free(links);
}

/* Returns what a player at the entrance would be inside, above the height that can be climbed, or NULL. */
static const Object *obstacle_at(const World *world, const Area *area, const Contents *contents, Vec3 feet)
{
    int32_t head = world_height(world) * area->scale;
    int32_t knees = min32(world->climb * area->scale, head);
    Box body = { vec3(feet.x, feet.y + knees, feet.z), vec3(feet.x, feet.y + head, feet.z) };
    ARRAY_EACH (const Occupant, occupant, contents)
        if (occupant_blocks(occupant) && box_overlaps(occupant_box(occupant), body))
            return occupant->object;
    return NULL;
}

void check_entrances(const World *world, Problems *problems)
{
    Checker checker = { { .world = world }, .problems = problems };
    ARRAY_EACH (const Area, area, &world->areas) {
        Contents contents = area_contents(world, area);
        for (int i = 0; i < area->entrances.count; i++) {
            const Object *obstacle = obstacle_at(world, area, &contents, area->entrances.items[i].pos);
            checker.ref = (RecordRef){ RECORD_ENTRANCE, area->id, i };
            if (obstacle)
                warn(&checker, nowhere, "This entrance is inside %s %d", object_type_names[obstacle->type],
                     obstacle->id);
        }
        contents_free(&contents);
    }
}

void check_layout(const World *world, Problems *problems)
{
    check_routes(&(Checker){ { .world = world }, .problems = problems });
    check_entrances(world, problems);
}

const Problem *problems_first_error(const Problems *problems)
{
    ARRAY_EACH (const Problem, problem, problems)
        if (problem->severity == PROBLEM_ERROR)
            return problem;
    return NULL;
}

void problem_describe(const World *world, const Problem *problem, Text *out)
{
    if (problem->ref.kind == RECORD_WORLD)
        text_print(out, "defaults");
    else
        ref_describe(world, problem->ref, out);
    if (problem->span.line)
        text_print(out, ", line %d, column %d", problem->span.line, problem->span.column);
    text_print(out, ": %s", problem->text);
}

void problems_free(Problems *problems)
{
    ARRAY_EACH (Problem, problem, problems) {
        free(problem->text);
        free(problem->unknown_name);
    }
    ARRAY_FREE(problems);
}
