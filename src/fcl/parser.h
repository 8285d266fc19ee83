/* parser.h: what the readers of instructions and of operands share: the tokens, the code so far, and the
 * telling of mistakes. */
#pragma once

#include "vrstudio/fcl/code.h"

enum { LONGEST_QUOTATION = 32 };

typedef struct {
    const Language *language;
    FclLexer lexer;
    FclToken token; /* the next to be used */
    int used_up_to; /* the end of the token before it */
    int used_line;  /* and its line */
    FclCode *code;
    ARRAY(FclOperand) pending; /* read, for instructions and operations that are not yet complete */
    int depth;                 /* of values within values */
    int operations;            /* so far in the outermost */
    FclMistakes *mistakes;     /* or NULL */
    bool failed;
    bool recovering;
} Parser;

/* The start of a token's text, to show in a message. */
typedef struct {
    char text[LONGEST_QUOTATION + 1];
} Quotation;

Quotation parser_quote(const Parser *parser, FclSpan span);
/* Goes on to the next token that is no comment. */
void parser_advance(Parser *parser);
/* Does so if the token is of that kind. */
bool parser_accept(Parser *parser, FclTokenKind kind);
/* Returns the token after the next. */
FclToken parser_peek(const Parser *parser);
/* Returns the stretch from a start to the end of what has been used. */
FclSpan parser_since(const Parser *parser, FclSpan start);
/* Gives the instruction the pending operands from that one on, and its whole span. */
void parser_complete(Parser *parser, FclInstruction *instruction, int first_pending);

/* Whether a mistake would be told now. */
bool parser_is_telling(const Parser *parser);
/* Notes a mistake and is false. With a command, the message goes on to show how that is written. */
PRINTF_LIKE(4)
bool parser_fail(Parser *parser, FclSpan span, const FclCommand *command, const char *format, ...);
/* Whether the token has no place anywhere in a script. */
bool parser_at_stray(const Parser *parser);
/* Explains such a token, and is false. */
bool parser_fail_on_stray(Parser *parser);
