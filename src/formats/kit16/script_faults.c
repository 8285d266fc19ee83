/* Scripts that play well here, and that the 1991 runner would get wrong. */
#include "writer.h"

enum { FIRST_ANGLE_VARIABLE = 3, LAST_ANGLE_VARIABLE = 5, LAST_DEGREE = 359 };
enum { SKIPPED_TEXT = 129 }; /* and the next length, which has as many words */

typedef struct {
    const Writer *writer;
    RecordRef ref;
    const FclCode *code;
    bool *reached; /* for each instruction, and for the end */
    bool *at_once; /* likewise, before any WAIT */
} Script;

#define refuse_at(script, instruction, ...) \
    remark((script)->writer->problems, PROBLEM_ERROR, (script)->ref, (instruction)->span, __VA_ARGS__)

static bool is_animator(const Script *script)
{
    return script->ref.kind == RECORD_ANIMATOR;
}

static bool is_initial(const Script *script)
{
    return script->ref.kind == RECORD_GENERAL_CONDITION &&
           script->ref.index + 1 == script->writer->world->initial_condition;
}

/* Returns, for the caller to free, whether a run can come to each instruction and to the end. */
static bool *find_reached(const Script *script, bool past_waits)
{
    int count = script->code->instructions.count;
    bool *reached = memory_new((size_t)count + 1);
    Numbers ahead = { 0 };
    ARRAY_PUSH(&ahead, 0);
    while (ahead.count) {
        int32_t at = ahead.items[--ahead.count];
        bool is_new = !reached[at];
        reached[at] = true;
        if (!is_new || at == count)
            continue;
        const FclInstruction *instruction = &script->code->instructions.items[at];
        int opcode = instruction->opcode;
        if (!instruction->command || opcode == OP_EXECUTE || (opcode == OP_WAIT && !past_waits) ||
            opcode == (is_animator(script) ? OP_RESTART : OP_END))
            continue;
        ARRAY_PUSH(&ahead, instruction->jump);
        if (opcode != OP_ELSE)
            ARRAY_PUSH(&ahead, at + 1);
    }
    ARRAY_FREE(&ahead);
    return reached;
}

/* Returns the first instruction with that opcode from one index up to another, or NULL. */
static const FclInstruction *find(const Script *script, int opcode, int from, int to)
{
    for (int at = from; at < to; at++)
        if (script->code->instructions.items[at].opcode == opcode)
            return &script->code->instructions.items[at];
    return NULL;
}

static int index_of(const Script *script, const FclInstruction *instruction)
{
    return (int)(instruction - script->code->instructions.items);
}

static void check_else(const Script *script, const FclInstruction *instruction)
{
    const FclInstruction *inner = find(script, OP_IF, index_of(script, instruction), instruction->jump);
    if (inner)
        refuse_at(script, inner,
                  "The runner loses its place at an IF within an ELSE; use two IFs, one after the other");
}

static void check_loop(const Script *script, const FclInstruction *instruction)
{
    const FclInstruction *end = script->code->instructions.items + script->code->instructions.count;
    const FclInstruction *next = instruction + 1;
    while (next < end && next->opcode != OP_LOOP && next->opcode != OP_AGAIN)
        next++;
    if (instruction->loop != FCL_NO_LOOP && next < end && next->opcode == OP_LOOP)
        refuse_at(script, instruction, "The runner goes only once round a LOOP that has another within it");
}

/* Whether it could be run once more in every frame without harm. */
static bool is_idle(const Script *script, const FclInstruction *instruction)
{
    const ScriptHome *home = &script->writer->home;
    FclOperand target = fcl_operand(script->code, instruction, 1);
    if (instruction->opcode == OP_SETVAR && target.form == FORM_VARIABLE)
        return numbers_find(&home->spares, target.value) >= 0;
    return instruction->opcode == OP_IF || instruction->opcode == OP_NOP ||
           (instruction->command && instruction->command->class == CLASS_TEST);
}

static void check_waits(const Script *script)
{
    RecordRef ref = script->ref;
    int count = script->code->instructions.count;
    const FclInstruction *wait = find(script, OP_WAIT, 0, count), *first = script->code->instructions.items;
    if (!wait)
        return;
    if (first[count - 1].opcode == OP_WAIT)
        refuse_at(script, &first[count - 1],
                  "The runner goes astray after a WAIT that comes last; add an END");
    if (ref.kind == RECORD_AREA_CONDITION &&
        ref.index + 1 < ref_count(script->writer->world, ref.kind, ref.area))
        refuse_at(script, wait,
                  "While this waits the runner misreads the area's later conditions; make it the last");
    if (ref.kind == RECORD_GENERAL_CONDITION && !is_initial(script) && !is_idle(script, first))
        refuse_at(script, first,
                  "While a general condition waits the runner repeats its first command; begin with a NOP");
}

static void check_first_flag(const Script *script)
{
    ARRAY_EACH (const FclInstruction, instruction, &script->code->instructions) {
        int opcode = instruction->opcode;
        if (opcode == OP_IF || opcode == OP_MOVE || opcode == OP_MOVETO || kit16_answers(instruction))
            return;
        if (opcode == OP_THEN || fcl_role(instruction) == ROLE_JOIN) {
            refuse_at(script, instruction, "With no test before it, the runner uses one from another script");
            return;
        }
    }
}

static void check_animator(const Script *script)
{
    int count = script->code->instructions.count;
    const FclInstruction *restart = find(script, OP_RESTART, 0, count);
    const FclInstruction *execute = find(script, OP_EXECUTE, 0, count);
    if (restart && !find(script, OP_START, 0, index_of(script, restart)))
        refuse_at(script, restart, "With no START before it, the runner restarts in the wrong place");
    if (execute)
        refuse_at(script, execute, "The runner goes astray at an EXECUTE in an animator");
    if (script->reached[count])
        remark(script->writer->problems, PROBLEM_ERROR, script->ref,
               count ? script->code->instructions.items[count - 1].span : (FclSpan){ 0 },
               "The runner goes astray at the end of an animator; finish with START WAIT RESTART");
}

static void check_print(const Script *script, const FclInstruction *print)
{
    FclOperand text = fcl_operand(script->code, print, 0), window = fcl_operand(script->code, print, 1);
    for (int i = text.value; i < text.value + text.length; i++) {
        Text letter = { 0 };
        if (script->code->characters.items[i] <= '~')
            continue;
        text_append_code(&letter, (uint32_t)script->code->characters.items[i]);
        refuse_at(script, print, "The runner has only the letters of ASCII, and no %s", letter.items);
        ARRAY_FREE(&letter);
        break;
    }
    if (window.form == FORM_VARIABLE)
        refuse_at(script, print, "The runner prints rubbish if a variable says which instrument");
    else if (window.value < 1 || window.value > script->writer->world->instruments.count)
        refuse_at(script, print, "There is no instrument %d, and the runner would paint stray pixels",
                  window.value);
    if (is_initial(script) && script->at_once[index_of(script, print)])
        refuse_at(script, print, "The runner loses a PRINT of the initial condition; put a WAIT before it");
    if (index_of(script, print) == 0 && (text.length == SKIPPED_TEXT || text.length == SKIPPED_TEXT + 1))
        refuse_at(script, print,
                  "The runner skips a script that begins with a PRINT of this length; begin with a NOP");
}

/* Whether its condition goes to others in 1991, or it may be given another's. */
static bool lends_or_borrows(const World *world, const Area *area, const Object *object)
{
    if (object->fcl)
        return becomes_group(world, area, object);
    ARRAY_EACH (const Object, group, &area->objects)
        if (group->type == OBJECT_GROUP && group->fcl)
            return true;
    return object->type == OBJECT_INSTANCE;
}

/* Whether an operand is the number of such an object, in an area where it may be sought. */
static bool may_name(const Script *script, const FclInstruction *instruction, int index,
                     bool (*is_such)(const World *, const Area *, const Object *))
{
    FclOperand id = fcl_operand(script->code, instruction, index);
    FclOperand named = fcl_operand(script->code, instruction, index + 1);
    int32_t only = named.form != FORM_NUMBER ? ANY_AREA
                   : named.value             ? named.value
                                             : script->writer->home.area;
    ARRAY_EACH (const Area, area, &script->writer->world->areas) {
        const Object *object = only == ANY_AREA || only == area->id ? area_object(area, id.value) : NULL;
        if (id.form == FORM_NUMBER && object && is_such(script->writer->world, area, object))
            return true;
    }
    return false;
}

static void check_values(const Script *script, const FclInstruction *instruction)
{
    FclOperand a = fcl_operand(script->code, instruction, 0), b = fcl_operand(script->code, instruction, 1);
    int opcode = instruction->opcode;
    if (opcode == OP_MODE && a.form == FORM_NUMBER && a.value < 1)
        refuse_at(script, instruction, "The runner goes wrong with a MODE below 1");
    if (opcode == OP_SETVAR && a.form == FORM_NUMBER && (a.value < 0 || a.value > LAST_DEGREE) &&
        b.form == FORM_VARIABLE && b.value >= FIRST_ANGLE_VARIABLE && b.value <= LAST_ANGLE_VARIABLE)
        refuse_at(script, instruction, "The runner goes wrong with an angle outside 0 to %d", LAST_DEGREE);
    if (opcode >= OP_GETXPOS && opcode <= OP_GETZPOS && may_name(script, instruction, 1, becomes_group))
        refuse_at(script, instruction, "The runner crashes at %s of a group", instruction->command->name);
    if (opcode == OP_EXECUTE && may_name(script, instruction, 0, lends_or_borrows))
        refuse_at(script, instruction, "1991 can EXECUTE only a shape that has a condition of its own");
}

void check_script_faults(const Writer *writer, RecordRef ref, const FclCode *code)
{
    Script script = { writer, ref, .code = code };
    script.reached = find_reached(&script, true);
    script.at_once = find_reached(&script, false);
    (is_animator(&script) ? check_animator : check_waits)(&script);
    check_first_flag(&script);
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        if (instruction->opcode == OP_ELSE && script.reached[index_of(&script, instruction)])
            check_else(&script, instruction);
        else if (instruction->opcode == OP_LOOP)
            check_loop(&script, instruction);
        else if (instruction->opcode == OP_PRINT)
            check_print(&script, instruction);
        else
            check_values(&script, instruction);
    }
    free(script.reached);
    free(script.at_once);
}
