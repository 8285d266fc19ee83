/* Scripts: compiled, said in the commands of 1991, checked against the runner's faults and encoded. */
#include "vrstudio/world/scripts.h"
#include "vrstudio/world/text_window.h"
#include "writer.h"

enum { MOST_WAITING = 100 };

static void move_to(Numbers *text, PlacedLetter *at, int32_t columns, PlacedLetter to, bool wiping)
{
    for (; at->row < to.row && !wiping; *at = (PlacedLetter){ .row = at->row + 1 }) {
        ARRAY_PUSH(text, FCL_ESCAPE);
        ARRAY_PUSH(text, 'N');
    }
    for (int32_t gap = (to.row - at->row) * columns + to.column - at->column; gap > 0; gap--)
        ARRAY_PUSH(text, ' ');
    *at = to;
}

/* The runner neither breaks lines between words nor wipes a window, so the text is given the line ends and
 * the spaces that do so. A window too large for a PRINT to fill is filled far enough to be refused. */
static void lay_out(FclCode *code, FclOperand *string, const Instrument *window)
{
    int32_t columns = clamp32((window->rect.width + LETTER_SIZE - 1) / LETTER_SIZE, 1, OLD_LONGEST_TEXT + 1);
    int32_t rows =
        min32((window->rect.height + LETTER_SIZE - 1) / LETTER_SIZE, OLD_LONGEST_TEXT / columns + 1);
    PlacedLetters letters = window_lay_out(window, code->characters.items + string->value, string->length);
    string->value = code->characters.count;
    PlacedLetter at = { 0 };
    ARRAY_EACH (const PlacedLetter, letter, &letters) {
        if (letter->row >= window_rows(window) || letter->column >= columns ||
            (letter->row == at.row && letter->column < at.column) || letter->row < at.row)
            continue;
        move_to(&code->characters, &at, columns, *letter, window->clears);
        ARRAY_PUSH(&code->characters, letter->code);
        at = ++at.column == columns ? (PlacedLetter){ .row = at.row + 1 } : at;
    }
    if (window->clears)
        move_to(&code->characters, &at, columns, (PlacedLetter){ .row = rows }, true);
    string->length = code->characters.count - string->value;
    ARRAY_FREE(&letters);
}

static void lay_out_texts(const World *world, FclCode *code)
{
    ARRAY_EACH (const FclInstruction, print, &code->instructions) {
        FclOperand text = fcl_operand(code, print, 0), number = fcl_operand(code, print, 1);
        if (print->opcode != OP_PRINT || text.form != FORM_STRING || number.form != FORM_NUMBER)
            continue;
        const Instrument *window = ref_record(world, (RecordRef){ RECORD_INSTRUMENT, 0, number.value - 1 });
        if (window && (window->clears || window->wraps))
            lay_out(code, &code->operands.items[print->first_operand], window);
    }
}

static bool has_wait(const FclCode *code)
{
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions)
        if (instruction->opcode == OP_WAIT)
            return true;
    return false;
}

static FclCode translate(Writer *writer, RecordRef ref, FclMistakes *mistakes)
{
    ScriptHome *home = &writer->home;
    FclCode code = { 0 }, old = { 0 };
    int taken = home->spares_taken;
    home->is_still = home->area && !world_area(writer->world, home->area)->animators.count;
    home->animator = ref.kind == RECORD_ANIMATOR ? ref_number(writer->world, ref) : NO_SELF;
    if (fcl_skim(&kit16_language, script_text(writer->world, ref), &code, mistakes) &&
        names_bind(&writer->names, ref, &code, mistakes))
        old = kit16_translate(&code, home, mistakes);
    for (; taken < home->spares_taken; taken++)
        differ(writer->problems, ref, "V%d, which nothing else uses, is taken for working out sums and tests",
               home->spares.items[taken]);
    lay_out_texts(writer->world, &old);
    fcl_free(&code);
    return old;
}

bool write_script(Writer *writer, RecordRef ref, int32_t area, int32_t self)
{
    writer->home.area = area;
    writer->home.self = self;
    FclMistakes mistakes = { 0 };
    FclCode code = translate(writer, ref, &mistakes);
    kit16_encode(&code, writer->out, &mistakes);
    ARRAY_EACH (const FclMistake, mistake, &mistakes)
        remark(writer->problems, PROBLEM_ERROR, ref, mistake->span, "%s", mistake->error.message);
    if (!mistakes.count) /* or else the gaps would look like faults */
        check_script_faults(writer, ref, &code);
    bool waits = has_wait(&code);
    if (waits && ref.kind != RECORD_ANIMATOR && ++writer->waiting == MOST_WAITING + 1)
        differ(writer->problems, ref,
               "Over %d conditions have a WAIT, and the runner lets only that many wait at once",
               MOST_WAITING);
    ARRAY_FREE(&mistakes);
    fcl_free(&code);
    return !waits;
}

static void write_name(Writer *writer, int at, const char *name)
{
    int length = 0;
    for (; *name && length < CONDITION_NAME; length++) {
        uint32_t letter = utf8_next(&name);
        writer->out->items[at + length] = letter >= ' ' && letter <= '~' ? (uint8_t)letter : '?';
    }
    while (length > 0 && writer->out->items[at + length - 1] == ' ')
        writer->out->items[at + --length] = 0;
}

static int begin_condition(Writer *writer, const char *name)
{
    int at = writer_take(writer, CONDITION_HEAD);
    write_name(writer, at, name);
    return at;
}

/* Returns its length in words. */
static int end_condition(Writer *writer, int at)
{
    int words = (writer->out->count - at - CONDITION_HEAD) / 2;
    writer_word(writer, at + CONDITION_NAME, words);
    return words;
}

/* Appends a STARTANIM for each animator that starts itself. */
static void write_starts(Writer *writer)
{
    int operands = writer->home.only_area ? 1 : 2;
    ARRAY_EACH (const Area, area, &writer->world->areas) {
        ARRAY_EACH (const Animator, animator, &area->animators) {
            const int32_t words[] = { operands << 8 | OP_STARTANIM, animator->id, area->id };
            for (int i = 0; animator->autostart && i <= operands; i++)
                writer_word(writer, writer_take(writer, 2), words[i]);
        }
    }
}

/* Gives a world that has no initial condition one that starts its animators; false if it needs none. */
static bool add_initial_condition(Writer *writer)
{
    int at = begin_condition(writer, "Start");
    write_starts(writer);
    if (!end_condition(writer, at)) {
        writer->out->count = at;
        return false;
    }
    writer_word(writer, INITIAL_CONDITION, 1);
    return true;
}

void write_conditions(Writer *writer, int32_t area)
{
    const World *world = writer->world;
    RecordRef ref = { area ? RECORD_AREA_CONDITION : RECORD_GENERAL_CONDITION, area, 0 };
    int count = ref_count(world, ref.kind, area), list = writer_take(writer, 2);
    int32_t initial = area || world->initial_condition > count ? 0 : world->initial_condition;
    writer_word(writer, list, count + (!area && !initial && add_initial_condition(writer)));
    for (; ref.index < count; ref.index++) {
        int at = begin_condition(writer, ref_name(world, ref));
        if (ref.index + 1 == initial)
            write_starts(writer);
        write_script(writer, ref, area, NO_SELF);
        if (end_condition(writer, at) == 1 && ref.index + 1 < initial)
            refuse(writer->problems, ref,
                   "The runner misses the initial condition after one that is a single word; add a NOP");
    }
}
