/* Code as text: one instruction to a line, but an IF keeps its tests beside it while they fit. */
#include "operators.h"
#include "quoting.h"

#include "vrstudio/base/fixed.h"

enum { INDENT = 2, DEEPEST_INDENT = 16, FULL_LINE = 32 };

typedef struct {
    const Language *language;
    const FclCode *code;
    Text *out;
} Listing;

/* Whether the instruction can be written with its own word. */
static bool has_usual_operands(const FclCode *code, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    if (!command)
        return false;
    int most = command_parameter_count(command);
    if (instruction->opcode > FCL_GREATEST_RAW_OPCODE)
        return true;
    if (instruction->operand_count > most || instruction->operand_count < most - command->optional)
        return false;
    for (int i = 0; i < instruction->operand_count; i++)
        if ((command->parameters[i].kind == OPERAND_STRING) !=
            (fcl_operand(code, instruction, i).form == FORM_STRING))
            return false;
    return true;
}

static void list_instruction(const Listing *listing, const FclInstruction *instruction);

/* An expression gets brackets unless it binds at least as tightly as `least`. */
static void list_value(const Listing *listing, FclOperand operand, Rank least)
{
    const FclInstruction *operation = fcl_operation(listing->code, operand);
    if (operation) {
        Rank rank = operator_rank(operation->command);
        bool bracketed = rank != RANK_NONE && rank < least;
        text_print(listing->out, "%s", bracketed ? "(" : "");
        list_instruction(listing, operation);
        text_print(listing->out, "%s", bracketed ? ")" : "");
    } else if (operand.name) {
        fcl_spell_name(listing->language, fcl_name(listing->code, operand), listing->out);
    } else {
        text_print(listing->out, "%s%d", operand.form == FORM_VARIABLE ? "V" : "", operand.value);
    }
}

static void list_text(const Listing *listing, FclOperand text, bool is_template)
{
    const FclInstruction *parts = fcl_operation(listing->code, text);
    text_print(listing->out, "\"");
    for (int i = 0; i < (parts ? parts->operand_count : 1); i++) {
        FclOperand part = parts ? fcl_operand(listing->code, parts, i) : text;
        if (part.form == FORM_STRING) {
            fcl_quote(listing->code, part, is_template, listing->out);
        } else {
            text_print(listing->out, "{");
            list_value(listing, part, RANK_NONE);
            text_print(listing->out, "}");
        }
    }
    text_print(listing->out, "\"");
}

static void list_with_word(const Listing *listing, const FclInstruction *instruction)
{
    bool brackets = listing->language->brackets;
    const char *open = brackets ? " (" : " ";
    const char *comma = brackets ? "," : " ";
    bool raw = !has_usual_operands(listing->code, instruction);
    if (raw)
        text_print(listing->out, "%s%s%d", fcl_raw_command.name, open, instruction->opcode);
    else
        text_print(listing->out, "%s", instruction->command->name);
    for (int i = 0; i < instruction->operand_count; i++) {
        FclOperand operand = fcl_operand(listing->code, instruction, i);
        text_print(listing->out, "%s", i || raw ? comma : open);
        if (operand.form == FORM_STRING || operand.form == FORM_TEMPLATE)
            list_text(listing, operand, operand_kind(instruction, i) == OPERAND_TEMPLATE);
        else
            list_value(listing, operand, RANK_NONE);
    }
    if (brackets && (raw || instruction->operand_count))
        text_print(listing->out, ")");
}

static void list_instruction(const Listing *listing, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    Rank rank = operator_rank(command);
    FclOperand left = fcl_operand(listing->code, instruction, 0);
    text_print(listing->out, "%s", instruction->negated ? "NOT " : "");
    if (rank == RANK_NEGATION) {
        text_print(listing->out, "%s", command->name);
        list_value(listing, left, rank);
    } else if (rank != RANK_NONE || fcl_role(instruction) == ROLE_LET) {
        text_print(listing->out, "%s", rank ? "" : "LET ");
        list_value(listing, left, rank);
        text_print(listing->out, " %s ", rank ? command->name : "=");
        list_value(listing, fcl_operand(listing->code, instruction, 1), rank + 1);
    } else {
        list_with_word(listing, instruction);
    }
}

static bool shares_line(CommandRole before, CommandRole role, int line_length)
{
    if (role == ROLE_JOIN)
        return before == ROLE_NONE && line_length < FULL_LINE;
    return role == ROLE_NONE && (before == ROLE_IF || before == ROLE_JOIN);
}

char *fcl_list(const Language *language, const FclCode *code)
{
    Text out = { 0 };
    CommandRole before = ROLE_ENDIF;
    int depth = 0;
    int line_start = 0;
    ARRAY_EACH (const FclInstruction, instruction, &code->instructions) {
        CommandRole role = fcl_role(instruction);
        depth = max32(0, depth - (role == ROLE_ELSE || role == ROLE_ENDIF || role == ROLE_AGAIN));
        if (language->brackets && shares_line(before, role, out.count - line_start)) {
            text_print(&out, " ");
        } else {
            text_print(&out, "%s%*s", out.count ? "\n" : "", INDENT * min32(depth, DEEPEST_INDENT), "");
            line_start = out.count;
        }
        list_instruction(&(Listing){ language, code, &out }, instruction);
        depth += role == ROLE_THEN || role == ROLE_ELSE || role == ROLE_LOOP;
        before = role;
    }
    return out.items;
}
