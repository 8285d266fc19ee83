/* lexer.h: FCL text as a series of tokens. Any text can be read, so colouring never fails. */
#pragma once

#include "vrstudio/fcl/language.h"

/* A stretch of text. */
typedef struct {
    int offset, length; /* in bytes */
    int line, column;   /* of its start, from 1, in characters; 0 if there is no text */
} FclSpan;

typedef enum {
    TOKEN_END,
    TOKEN_WORD,        /* a command or a name */
    TOKEN_QUOTED_NAME, /* with its single quotes */
    TOKEN_OPERATOR,
    TOKEN_NUMBER,
    TOKEN_VARIABLE,
    TOKEN_STRING,      /* with its quotes */
    TOKEN_OPEN_STRING, /* its line ended first */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_COMMENT,
    TOKEN_STRAY, /* a character that has no use in FCL */
} FclTokenKind;

typedef struct {
    FclTokenKind kind;
    FclSpan span;              /* never crosses a line */
    int64_t value;             /* a number, or a variable's; one too great for 32 bits stays too great */
    const FclCommand *command; /* of a word or an operator; NULL if it is none */
} FclToken;

typedef struct {
    const Language *language;
    const char *text;
    int offset, line, column;
    int limit; /* unless 0, no token reaches beyond this offset */
} FclLexer;

/* Returns a lexer at the start of the text, which it borrows. NULL is an empty text. */
FclLexer fcl_lexer(const Language *language, const char *text);
/* Returns the next token; at the end, TOKEN_END again and again. */
FclToken fcl_next_token(FclLexer *lexer);

/* Whether the byte may be part of a word or a number. */
bool fcl_in_word(char byte);
/* Whether the token is a name: in quotes, or a word that is no command and does not look like a test. */
bool fcl_is_name(const FclLexer *lexer, FclToken token);
/* Appends a record's name as a script has it: with _ for a space, or in single quotes where it needs them. */
void fcl_spell_name(const Language *language, const char *name, Text *out);
