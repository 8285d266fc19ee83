#include "vrstudio/fcl/flow.h"

#include "vrstudio/fcl/kit16.h"
#include "vrstudio/fcl/kit8.h"

bool fcl_is_end(const Language *language, const FclInstruction *instruction)
{
    return instruction->opcode == (language->flags ? (int)OP8_END : (int)OP_END);
}

/* An animator carries on after END, in its next turn. Its RESTART leads only to what has run before. */
static bool goes_on(const FclInstruction *instruction, bool in_animator)
{
    int opcode = instruction->opcode;
    return opcode != OP_ELSE && opcode != OP_EXECUTE && opcode != (in_animator ? OP_RESTART : OP_END);
}

static void follow_jumps(const FclCode *code, bool in_animator, bool *reached)
{
    Numbers starts = { 0 };
    ARRAY_PUSH(&starts, 0);
    while (starts.count) {
        for (int at = starts.items[--starts.count]; !reached[at]; at++) {
            reached[at] = true;
            if (at == code->instructions.count)
                break;
            const FclInstruction *instruction = &code->instructions.items[at];
            CommandRole role = fcl_role(instruction);
            if (role == ROLE_THEN || role == ROLE_ELSE || role == ROLE_AGAIN)
                ARRAY_PUSH(&starts, instruction->jump);
            if (!goes_on(instruction, in_animator))
                break;
        }
    }
    ARRAY_FREE(&starts);
}

/* With no jumps, the only way past an END is to have been switched off by a THEN or an ELSE. */
static void follow_flags(const Language *language, const FclCode *code, bool *reached)
{
    bool on = true, off = false;
    for (int i = 0; i < code->instructions.count; i++) {
        const FclInstruction *instruction = &code->instructions.items[i];
        CommandRole role = fcl_role(instruction);
        bool heeded_while_off = instruction->opcode >= OP8_IFSHOT && instruction->opcode <= OP8_ENDIF;
        reached[i] = on || (off && heeded_while_off);
        if (role == ROLE_THEN || role == ROLE_ELSE || role == ROLE_ENDIF) {
            on = reached[i];
            off = reached[i] && role != ROLE_ENDIF;
        }
        off |= on && instruction->opcode == OP8_CALL; /* a procedure may leave them off */
        on &= !fcl_is_end(language, instruction);
    }
    reached[code->instructions.count] = on || off;
}

bool *fcl_reached(const Language *language, const FclCode *code, bool in_animator)
{
    bool *reached = memory_new((size_t)code->instructions.count + 1);
    if (language->flags)
        follow_flags(language, code, reached);
    else
        follow_jumps(code, in_animator, reached);
    return reached;
}
