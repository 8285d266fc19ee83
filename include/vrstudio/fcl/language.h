/* language.h: a dialect of FCL, as a table with one row to a command. The compiler, the lister, help,
 * colouring and renumbering all work from the rows, so a new command needs a row and its effect in play. */
#pragma once

#include "vrstudio/base/caption.h"
#include "vrstudio/base/text.h"

/* Any operand but a text may be written as a number or a variable; and in a language with expressions as a
 * name, or, unless it takes a result, as an expression. */
typedef enum {
    OPERAND_NONE, /* ends a command's operands */
    OPERAND_VALUE,
    OPERAND_X, /* a position on that axis of the area */
    OPERAND_Y,
    OPERAND_Z,
    OPERAND_TARGET,   /* takes the result; a number here stores nothing */
    OPERAND_VARIABLE, /* takes the result; a number here is a variable's number */
    OPERAND_OBJECT,
    OPERAND_AREA, /* where the operand before it is; 0 is the current area */
    OPERAND_ENTRANCE,
    OPERAND_ANIMATOR,
    OPERAND_TRACK, /* 0 is none */
    OPERAND_INSTRUMENT,
    OPERAND_SOUND,
    OPERAND_TUNE,    /* 0 is none */
    OPERAND_PICTURE, /* likewise */
    OPERAND_PROCEDURE,
    OPERAND_MESSAGE,
    OPERAND_CONSTANT,
    OPERAND_STRING,
    OPERAND_TEMPLATE, /* a string in which {expression} shows a value */
} OperandKind;

typedef enum {
    CLASS_STRUCTURE, /* IF, LOOP and the like */
    CLASS_EVENT,     /* means something only in an object's condition */
    CLASS_TEST,
    CLASS_ACTION,
    CLASS_MOTION,   /* means something only in an animator */
    CLASS_FUNCTION, /* gives a value, within an expression */
} CommandClass;

/* The part that a command plays in the shape of a script. */
typedef enum {
    ROLE_NONE,
    ROLE_IF,
    ROLE_JOIN, /* AND, OR */
    ROLE_NOT,
    ROLE_THEN,
    ROLE_ELSE,
    ROLE_ENDIF,
    ROLE_LOOP,
    ROLE_AGAIN,
    ROLE_INCLUDE, /* gives an object to an animator */
    ROLE_REMOVE,  /* takes it back */
    ROLE_LET,     /* is written with = and no brackets */
} CommandRole;

enum { FCL_MOST_PARAMETERS = 5 };

typedef struct {
    OperandKind kind;
    const char *name;
} FclParameter;

typedef struct {
    const char *name;
    const char *short_name; /* with the same first letter; or NULL */
    int opcode;
    CommandClass class;
    CommandRole role;
    FclParameter parameters[FCL_MOST_PARAMETERS];
    int optional; /* how many of the last parameters may be left out */
    int repeats;  /* how many more times the last parameter but one may be given */
    Caption help;
    const char *example; /* one line */
} FclCommand;

typedef struct {
    const FclCommand *commands; /* in the order of strcmp on their names */
    int command_count;
    bool brackets; /* operands are written (1,2), and not 1 2 */
    /* It has no IF, and THEN and ELSE switch commands off instead of jumping. Only an OPERAND_VALUE or an
     * OPERAND_VARIABLE may be written as a variable. */
    bool flags;
    int32_t least_number, greatest_number;
    int variable_count;
    const char *const *system_variables; /* what each variable holds, or NULL if it is the designer's */
    bool expressions;                    /* it has those, and names */
} Language;

/* OPCODE (n, ...), which every language has: the spelling of an instruction that has no other. */
extern const FclCommand fcl_raw_command;

/* Returns the command whose name or short name is those bytes, in any letter case, or NULL. */
const FclCommand *language_find(const Language *language, const char *word, size_t length);
/* Returns the command with that opcode, or NULL. */
const FclCommand *language_command(const Language *language, int opcode);
/* Returns the command that an unknown word most resembles, or NULL if none is close. */
const FclCommand *language_suggest(const Language *language, const char *word, size_t length);
/* Appends how a command is written, such as "VIS (object [,area])". */
void language_usage(const Language *language, const FclCommand *command, Text *out);
/* Returns how many parameters the command has. */
int command_parameter_count(const FclCommand *command);
/* Returns the parameter that operand `index` of so many is for; its kind is OPERAND_NONE if there is none. */
FclParameter command_parameter(const FclCommand *command, int index, int operand_count);
