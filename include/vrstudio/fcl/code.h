/* code.h: a script as a flat list of instructions. Loops and IFs may overlap, so there is no tree. */
#pragma once

#include "vrstudio/fcl/lexer.h"

enum {
    FCL_ESCAPE = 0x1B, /* what a backslash stands for in a string: \N is FCL_ESCAPE and 'N' */
    FCL_NO_LOOP = -1,
    FCL_MOST_MISTAKES = 100, /* that are told of one script */
};

typedef enum { FORM_NUMBER, FORM_VARIABLE, FORM_STRING } OperandForm;

typedef struct {
    OperandForm form;
    int32_t value; /* the number; the variable's number; or where the string starts in `characters` */
    int length;    /* of a string; 0 for the other forms */
    FclSpan span;
} FclOperand;

/* One written as OPCODE (n, ...) may have any opcode and any operands, too few or too many included. */
typedef struct {
    int opcode;
    const FclCommand *command; /* NULL if the opcode is unknown */
    int first_operand, operand_count;
    int jump;     /* where a false THEN, an ELSE or a repeating AGAIN goes on; the code's count is its end */
    int loop;     /* the counter that a LOOP shares with its AGAIN, or FCL_NO_LOOP if it has no partner */
    FclSpan span; /* from its word to its last bracket */
} FclInstruction;

/* All zeros is an empty script. */
typedef struct {
    ARRAY(FclInstruction) instructions;
    ARRAY(FclOperand) operands;
    Numbers characters; /* of all its strings, in Unicode */
    int loop_count;
} FclCode;

typedef struct {
    FclSpan span;
    Error error;
} FclMistake;

typedef ARRAY(FclMistake) FclMistakes;

/* Returns an operand of the instruction; one that was left out is the number 0. */
static inline FclOperand fcl_operand(const FclCode *code, const FclInstruction *instruction, int index)
{
    if (index >= instruction->operand_count)
        return (FclOperand){ .form = FORM_NUMBER };
    return code->operands.items[instruction->first_operand + index];
}

static inline CommandRole fcl_role(const FclInstruction *instruction)
{
    return instruction->command ? instruction->command->role : ROLE_NONE;
}

/* Compiles text, which may be NULL, into *code for the caller to pass to fcl_free. On failure err has the
 * first mistake, with its line and column, and *code is empty. */
bool fcl_compile(const Language *language, const char *text, FclCode *code, Error *err);
/* As fcl_compile, but reads on past mistakes and keeps all that made sense: for looking at, not for running.
 * *code must be empty or hold earlier code, whose storage is used again. The mistakes are appended
 * to the list, which may be NULL. */
bool fcl_skim(const Language *language, const char *text, FclCode *code, FclMistakes *mistakes);
/* Returns indented text that compiles to the same code, for the caller to free; NULL if the code is empty. */
char *fcl_list(const Language *language, const FclCode *code);
/* Releases the code and leaves it empty. */
void fcl_free(FclCode *code);
