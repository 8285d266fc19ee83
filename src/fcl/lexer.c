#include "vrstudio/fcl/lexer.h"

#include <string.h>

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_';
}

static bool ends_line(char c)
{
    return c == '\0' || c == '\n' || c == '\r';
}

/* Returns the bytes in the blank at that place, or 0. Pasted text brings the last two kinds. */
static int blank_length(const char *at)
{
    if ((uint8_t)*at < 0x80)
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    if (strncmp(at, "\u00A0", 2) == 0)
        return 2;
    return strncmp(at, "\uFEFF", 3) == 0 ? 3 : 0;
}

static void skip_blanks(FclLexer *lexer)
{
    for (int length; (length = blank_length(lexer->text + lexer->offset)); lexer->offset += length) {
        const char *at = lexer->text + lexer->offset;
        bool new_line = *at == '\n' || (*at == '\r' && at[1] != '\n');
        lexer->line += new_line;
        lexer->column = new_line ? 1 : lexer->column + 1;
    }
}

/* Each scan_ function fills in the token's kind and value, and returns where it ends. */

static const char *scan_digits(const char *at, FclToken *token)
{
    for (; is_digit(*at); at++)
        if (token->value <= UINT32_MAX)
            token->value = token->value * 10 + (*at - '0');
    return at;
}

static const char *scan_number(const char *at, FclToken *token)
{
    const char *end = scan_digits(at + !is_digit(*at), token);
    token->kind = TOKEN_NUMBER;
    token->value *= *at == '-' ? -1 : 1;
    return end;
}

static const char *scan_word(const Language *language, const char *start, FclToken *token)
{
    const char *at = start;
    while (is_letter(*at))
        at++;
    while (*at == '=' || *at == '<' || *at == '>')
        at++;
    at += *at == '?';
    token->kind = TOKEN_WORD;
    token->command = language_find(language, start, (size_t)(at - start));
    return at;
}

static const char *scan_string(const char *at, FclToken *token)
{
    for (at++; !ends_line(*at) && *at != '"'; at++)
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
    token->kind = *at == '"' ? TOKEN_STRING : TOKEN_OPEN_STRING;
    return at + (*at == '"');
}

static const char *scan(const Language *language, const char *at, FclToken *token)
{
    if (is_digit(*at) || ((*at == '-' || *at == '+') && is_digit(at[1])))
        return scan_number(at, token);
    if ((*at == 'V' || *at == 'v') && is_digit(at[1])) {
        token->kind = TOKEN_VARIABLE;
        return scan_digits(at + 1, token);
    }
    if (is_letter(*at))
        return scan_word(language, at, token);
    if (*at == '"')
        return scan_string(at, token);
    if (*at == ';') {
        token->kind = TOKEN_COMMENT;
        return at + strcspn(at, "\r\n");
    }
    token->kind = *at == '('   ? TOKEN_OPEN
                  : *at == ')' ? TOKEN_CLOSE
                  : *at == ',' ? TOKEN_COMMA
                  : *at        ? TOKEN_STRAY
                               : TOKEN_END;
    utf8_next(&at);
    return at;
}

FclLexer fcl_lexer(const Language *language, const char *text)
{
    return (FclLexer){ language, string_or_empty(text), .line = 1, .column = 1 };
}

FclToken fcl_next_token(FclLexer *lexer)
{
    skip_blanks(lexer);
    const char *start = lexer->text + lexer->offset;
    FclToken token = { .span = { lexer->offset, 0, lexer->line, lexer->column } };
    const char *end = scan(lexer->language, start, &token);
    token.span.length = (int)(end - start);
    lexer->offset += token.span.length;
    for (const char *at = start; at < end; at++)
        lexer->column += !utf8_continues(*at);
    return token;
}
