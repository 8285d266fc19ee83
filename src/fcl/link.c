#include "link.h"

/* Where skips that start at one level of IFs end. */
typedef struct {
    int after_else; /* or after the ENDIF, if that comes first */
    int after_endif;
} Exits;

/* Works backwards, so that each skip finds its end already known. */
static void link_skips(FclCode *code)
{
    const Exits unmatched = { code->instructions.count, code->instructions.count };
    Exits exits = unmatched;
    ARRAY(Exits) outer = { 0 };
    for (int i = code->instructions.count - 1; i >= 0; i--) {
        FclInstruction *instruction = &code->instructions.items[i];
        CommandRole role = fcl_role(instruction);
        instruction->jump = role == ROLE_THEN   ? exits.after_else
                            : role == ROLE_ELSE ? exits.after_endif
                                                : i + 1;
        if (role == ROLE_ELSE) {
            exits.after_else = i + 1;
        } else if (role == ROLE_ENDIF) {
            ARRAY_PUSH(&outer, exits);
            exits = (Exits){ i + 1, i + 1 };
        } else if (role == ROLE_IF) {
            exits = outer.count ? outer.items[--outer.count] : unmatched;
        }
    }
    ARRAY_FREE(&outer);
}

static void link_loops(FclCode *code)
{
    Numbers open = { 0 };
    code->loop_count = 0;
    for (int i = 0; i < code->instructions.count; i++) {
        FclInstruction *instruction = &code->instructions.items[i];
        instruction->loop = FCL_NO_LOOP;
        if (fcl_role(instruction) == ROLE_LOOP) {
            ARRAY_PUSH(&open, i);
        } else if (fcl_role(instruction) == ROLE_AGAIN && open.count) {
            int start = open.items[--open.count];
            instruction->loop = code->instructions.items[start].loop = code->loop_count++;
            instruction->jump = start + 1;
        }
    }
    ARRAY_FREE(&open);
}

void fcl_link(FclCode *code)
{
    link_skips(code);
    link_loops(code);
}
