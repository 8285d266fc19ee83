/* scope.h: in which area the record that an operand names is sought. The interpreters follow this rule with
 * the areas that they know, and the binder with those that it can tell from the text. A record that is
 * written by name needs no seeking: the operand has its area. */
#pragma once

#include "vrstudio/fcl/code.h"

enum { NO_OPERAND = -1 };

typedef struct {
    int area_operand; /* the one that names the area, unless its value is 0; or NO_OPERAND */
    bool at_home;     /* otherwise it is the script's own area, and not the one that the player is in */
} Scope;

/* Returns the scope of an operand of a known command. */
static inline Scope operand_scope(const FclInstruction *instruction, int index)
{
    const FclCommand *command = instruction->command;
    bool named = index + 1 < instruction->operand_count && index + 1 < FCL_MOST_PARAMETERS &&
                 command->parameters[index + 1].kind == OPERAND_AREA;
    return (Scope){ named ? index + 1 : NO_OPERAND, command->class == CLASS_MOTION };
}
