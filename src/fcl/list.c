/* Code as text: one instruction to a line, but an IF keeps its tests beside it while they fit. */
#include "quoting.h"

#include "vrstudio/base/fixed.h"

enum { INDENT = 2, DEEPEST_INDENT = 16, FULL_LINE = 32 };

/* Whether the instruction can be written with its own word. */
static bool has_usual_operands(const FclCode *code, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    if (!command)
        return false;
    int most = command_parameter_count(command);
    if (instruction->operand_count > most || instruction->operand_count < most - command->optional)
        return false;
    for (int i = 0; i < instruction->operand_count; i++)
        if ((command->parameters[i].kind == OPERAND_STRING) !=
            (fcl_operand(code, instruction, i).form == FORM_STRING))
            return false;
    return true;
}

static void list_instruction(const Language *language, const FclCode *code, const FclInstruction *instruction,
                             Text *out)
{
    const char *open = language->brackets ? " (" : " ";
    const char *comma = language->brackets ? "," : " ";
    bool raw = !has_usual_operands(code, instruction);
    if (raw)
        text_print(out, "%s%s%d", fcl_raw_command.name, open, instruction->opcode);
    else
        text_print(out, "%s", instruction->command->name);
    for (int i = 0; i < instruction->operand_count; i++) {
        FclOperand operand = fcl_operand(code, instruction, i);
        text_print(out, "%s", i || raw ? comma : open);
        if (operand.form == FORM_STRING)
            fcl_quote(code, operand, out);
        else
            text_print(out, "%s%d", operand.form == FORM_VARIABLE ? "V" : "", operand.value);
    }
    if (language->brackets && (raw || instruction->operand_count))
        text_print(out, ")");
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
        list_instruction(language, code, instruction, &out);
        depth += role == ROLE_THEN || role == ROLE_ELSE || role == ROLE_LOOP;
        before = role;
    }
    return out.items;
}
