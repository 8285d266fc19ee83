/* code.h: a script as a flat list of instructions. Loops and IFs may overlap, so there is no tree.
 * Only an expression is one: of operations, which are instructions in a list of their own. */
#pragma once

#include "vrstudio/fcl/lexer.h"

enum {
    FCL_ESCAPE = 0x1B, /* what a backslash stands for in a string: \N is FCL_ESCAPE and 'N' */
    FCL_NO_LOOP = -1,
    FCL_MOST_MISTAKES = 100,   /* that are told of one script */
    FCL_MOST_OPERATIONS = 200, /* operators, brackets and functions in one value, and so its depth */
    FCL_GREATEST_RAW_OPCODE = UINT16_MAX, /* OPCODE can spell no command beyond */
};

typedef enum {
    FORM_NUMBER,
    FORM_VARIABLE,
    FORM_STRING,
    FORM_NAME, /* until it is bound, which makes it a number or a variable; see world/names.h */
    FORM_EXPRESSION,
    FORM_TEMPLATE, /* its operation has no command, and strings and values as its operands */
} OperandForm;

typedef struct {
    OperandForm form;
    /* The number; the variable's number; where the string starts in `characters`; or which of `operations`.
     */
    int32_t value;
    int length; /* of a string; 0 for the other forms */
    FclSpan span;
    int name;     /* 0 unless it was written as one; see fcl_name */
    int32_t area; /* of the record that the name was bound to, if that is inside one; otherwise 0 */
} FclOperand;

/* One written as OPCODE (n, ...) may have any opcode and any operands, too few or too many included. */
typedef struct {
    int opcode;
    const FclCommand *command; /* NULL if the opcode is unknown */
    int first_operand, operand_count;
    int jump;     /* where a false THEN, an ELSE or a repeating AGAIN goes on; the code's count is its end */
    int loop;     /* the counter that a LOOP shares with its AGAIN, or FCL_NO_LOOP if it has no partner */
    FclSpan span; /* from its word to its last bracket */
    bool negated; /* a test with NOT before it */
} FclInstruction;

/* All zeros is an empty script. */
typedef struct {
    ARRAY(FclInstruction) instructions;
    ARRAY(FclInstruction) operations;
    ARRAY(FclOperand) operands; /* of both */
    Numbers characters;         /* of all its strings, in Unicode */
    Text names;                 /* without quotes, and each with a closing zero */
    int loop_count;
    bool modern; /* it has something that release 1.0.0 cannot compile */
} FclCode;

typedef struct {
    FclSpan span;
    Error error;
    FclOperand unknown; /* a name that means nothing, if that is the mistake */
    OperandKind wanted; /* in its place */
} FclMistake;

typedef ARRAY(FclMistake) FclMistakes;

/* Returns an operand of the instruction; one that was left out is the number 0. */
static inline FclOperand fcl_operand(const FclCode *code, const FclInstruction *instruction, int index)
{
    if (index >= instruction->operand_count)
        return (FclOperand){ .form = FORM_NUMBER };
    return code->operands.items[instruction->first_operand + index];
}

/* Returns the operation that an expression or a template stands for, or NULL for any other operand. */
static inline const FclInstruction *fcl_operation(const FclCode *code, FclOperand operand)
{
    bool compound = operand.form == FORM_EXPRESSION || operand.form == FORM_TEMPLATE;
    return compound ? &code->operations.items[operand.value] : NULL;
}

/* The instructions and then the operations as one list, which has every operand once. */
static inline int fcl_node_count(const FclCode *code)
{
    return code->instructions.count + code->operations.count;
}

static inline const FclInstruction *fcl_node(const FclCode *code, int index)
{
    int count = code->instructions.count;
    return index < count ? &code->instructions.items[index] : &code->operations.items[index - count];
}

/* Returns the name that an operand was written as, without quotes; "" if it was not. */
static inline const char *fcl_name(const FclCode *code, FclOperand operand)
{
    return operand.name ? code->names.items + operand.name - 1 : "";
}

/* Returns what an operand of the instruction is for, or OPERAND_NONE. */
static inline OperandKind operand_kind(const FclInstruction *instruction, int index)
{
    const FclCommand *command = instruction->command;
    return command ? command_parameter(command, index, instruction->operand_count).kind : OPERAND_NONE;
}

static inline CommandRole fcl_role(const FclInstruction *instruction)
{
    return instruction->command ? instruction->command->role : ROLE_NONE;
}

/* Compiles text, which may be NULL, into *code for the caller to pass to fcl_free. On failure err has the
 * first mistake, with its line and column, and *code is empty. Names are left for world/names.h to bind. */
bool fcl_compile(const Language *language, const char *text, FclCode *code, Error *err);
/* As fcl_compile, but reads on past mistakes and keeps all that made sense: for looking at, not for running.
 * *code must be empty or hold earlier code, whose storage is used again. The mistakes are appended
 * to the list, which may be NULL. */
bool fcl_skim(const Language *language, const char *text, FclCode *code, FclMistakes *mistakes);
/* Returns indented text that compiles to the same code, for the caller to free; NULL if the code is empty. */
char *fcl_list(const Language *language, const FclCode *code);
/* Releases the code and leaves it empty. */
void fcl_free(FclCode *code);
