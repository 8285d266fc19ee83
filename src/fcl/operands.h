/* operands.h: reads what follows a command's word. Each operand goes on the parser's pending list, and after
 * a mistake so does as much of it as made sense. */
#pragma once

#include "parser.h"

/* Whether the token can start a number, a variable, a name or an expression. */
bool at_value(const Parser *parser);
/* Reads one of those. */
bool read_value(Parser *parser);
/* Reads the operands of an instruction or a function whose word has been passed, and completes it. */
bool read_operands(Parser *parser, FclInstruction *instruction);
/* Checks their number and forms against the command's parameters. */
bool check_operands(Parser *parser, const FclInstruction *instruction);
