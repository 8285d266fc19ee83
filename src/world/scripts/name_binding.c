/* Names to numbers, and what to say of one that will not bind. */
#include "name_table.h"

#include "vrstudio/world/scripts.h"

#include <string.h>

enum {
    SHORT_NAME = 4,
    MOST_SLIPS = 2,
    MOST_COMPARISONS = 100000, /* for suggestions, so that a world full of mistakes is checked quickly */
};

/* For string_slips, which compares bytes: one for each letter, and the same for any that match. */
static void abbreviate(const char *name, char out[NAME_SIZE])
{
    int length = 0;
    while (*name && length < NAME_SIZE - 1) {
        uint32_t letter = name_letter(&name);
        out[length++] = (char)(letter < 0x80 ? letter : letter | 0x80);
    }
    out[length] = '\0';
}

/* Returns the name that is fewest slips away, or that starts with what was typed; NULL if none is near. */
static const char *nearest(Names *names, const NameSearch *search, const char *name)
{
    char typed[NAME_SIZE], other[NAME_SIZE];
    abbreviate(name, typed);
    int length = (int)strlen(typed);
    int least = 1 + (length <= SHORT_NAME ? 1 : MOST_SLIPS);
    const char *best = NULL;
    for (int i = 0; i < search->count; i++) {
        const NameTable *table = names_table(names, search->lists[i].kind, search->lists[i].area);
        if (!table || names->comparisons > MOST_COMPARISONS)
            continue;
        ARRAY_EACH (const Namesakes, entry, &table->entries) {
            names->comparisons++;
            abbreviate(entry->name, other);
            int slips = abs((int)strlen(other) - length) < least ? string_slips(typed, other) : least;
            if (!best && slips >= least && length > 2 && strncmp(typed, other, (size_t)length) == 0)
                best = entry->name;
            if (slips < least) {
                least = slips;
                best = entry->name;
            }
        }
    }
    return best;
}

static void explain_unknown(Names *names, const NameSearch *search, const char *name, Text *out)
{
    const Language *language = world_language(names->world);
    Referent first = search->lists[0];
    text_print(out, "No %s", ref_noun(first.kind));
    if (search->count == 2 && ref_in_area(first.kind) && first.area != ANY_AREA)
        text_print(out, " of area %d", first.area);
    text_print(out, " is called ");
    fcl_spell_name(language, name, out);
    const char *meant = nearest(names, search, name);
    if (meant) {
        text_print(out, "; did you mean ");
        fcl_spell_name(language, meant, out);
        text_print(out, "?");
    }
}

static void explain_namesakes(Namesakes found, const char *name, Text *out)
{
    Referent first = found.first, second = found.second;
    text_print(out, "%d %ss are called %s", found.count, ref_noun(first.kind), name);
    if (first.area == second.area)
        text_print(out, ", %s%d and %d; rename all but one", found.count > 2 ? "such as " : "", first.number,
                   second.number);
    else
        text_print(out, ", in areas %d and %d; say which area, or rename one", first.area, second.area);
}

typedef struct {
    Names *names;
    RecordRef script;
    FclCode *code;
    FclMistakes *mistakes;
    bool failed;
} Binding;

static void tell(Binding *binding, const FclInstruction *instruction, int index, Namesakes found)
{
    FclMistakes *mistakes = binding->mistakes;
    binding->failed = true;
    if (!mistakes || mistakes->count >= FCL_MOST_MISTAKES)
        return;
    FclOperand operand = fcl_operand(binding->code, instruction, index);
    const char *name = fcl_name(binding->code, operand);
    NameSearch search = name_search(binding->script, binding->code, instruction, index);
    Text message = { 0 };
    if (found.count == 0)
        explain_unknown(binding->names, &search, name, &message);
    else if (found.count > 1)
        explain_namesakes(found, name, &message);
    else
        text_print(&message, "%s is in area %d, so the area after it cannot vary", name, found.first.area);
    FclMistake mistake = { .span = operand.span,
                           .unknown = found.count ? (FclOperand){ 0 } : operand,
                           .wanted = operand_kind(instruction, index) };
    error_write(&mistake.error, "%s", message.items);
    error_locate(&mistake.error, operand.span.line, operand.span.column);
    ARRAY_PUSH(mistakes, mistake);
    ARRAY_FREE(&message);
}

static void bind_name(Binding *binding, const FclInstruction *instruction, int index)
{
    FclCode *code = binding->code;
    FclOperand *operand = &code->operands.items[instruction->first_operand + index];
    Namesakes found =
        names_resolve(binding->names, binding->script, code, instruction, index, fcl_name(code, *operand));
    OperandForm area = operand_kind(instruction, index + 1) == OPERAND_AREA && ref_in_area(found.first.kind)
                           ? fcl_operand(code, instruction, index + 1).form
                           : FORM_NUMBER;
    if (area == FORM_NAME) /* the area's name is the mistake */
        return;
    if (found.count != 1 || area != FORM_NUMBER) {
        tell(binding, instruction, index, found);
        return;
    }
    operand->form = found.first.kind == RECORD_VARIABLE ? FORM_VARIABLE : FORM_NUMBER;
    operand->value = found.first.number;
    operand->area = found.first.area;
}

/* An area is bound before the other operands, which may be sought in it. */
static void bind_instruction(Binding *binding, const FclInstruction *instruction)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < instruction->operand_count; i++) {
            FclOperand operand = fcl_operand(binding->code, instruction, i);
            const FclInstruction *operation = fcl_operation(binding->code, operand);
            if ((operand_kind(instruction, i) == OPERAND_AREA) != (pass == 0))
                continue;
            if (operation)
                bind_instruction(binding, operation);
            else if (operand.form == FORM_NAME)
                bind_name(binding, instruction, i);
        }
    }
}

bool names_bind(Names *names, RecordRef script, FclCode *code, FclMistakes *mistakes)
{
    Binding binding = { names, script, code, mistakes, false };
    for (int i = 0; code->names.count && i < code->instructions.count; i++)
        bind_instruction(&binding, &code->instructions.items[i]);
    return !binding.failed;
}

bool names_compile(Names *names, RecordRef script, const char *text, FclCode *code, Error *err)
{
    if (!fcl_compile(world_language(names->world), text, code, err))
        return false;
    FclMistakes mistakes = { 0 };
    bool good = names_bind(names, script, code, &mistakes);
    if (mistakes.count && err)
        *err = mistakes.items->error;
    if (!good)
        fcl_free(code);
    ARRAY_FREE(&mistakes);
    return good;
}
