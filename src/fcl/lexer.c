#include "vrstudio/fcl/lexer.h"

#include "operators.h"

#include <string.h>

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || c == '_';
}

/* Beyond ASCII all is taken for a letter but the blocks of punctuation, signs and blanks. */
static bool is_name_character(uint32_t code)
{
    static const uint32_t signs[][2] = { { 0x80, 0xBF },     { 0xD7, 0xD7 },     { 0xF7, 0xF7 },
                                         { 0x2000, 0x2BFF }, { 0x3000, 0x3003 }, { 0xFE00, 0xFF20 },
                                         { 0xFFF0, 0xFFFF } };
    if (code < 0x80)
        return is_letter((char)code) || is_digit((char)code);
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (code >= signs[i][0] && code <= signs[i][1])
            return false;
    return true;
}

static const char *end_of_name(const char *at)
{
    while (is_letter(*at) || is_digit(*at)) /* as nearly all are, and they need no decoding */
        at++;
    for (const char *next = at; is_name_character(utf8_next(&next));)
        at = next;
    return at;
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

static const char *scan_variable(const char *at, FclToken *token)
{
    token->kind = TOKEN_VARIABLE;
    return scan_digits(at + 1, token);
}

static const char *take_word(const Language *language, const char *start, const char *end, FclToken *token)
{
    token->kind = TOKEN_WORD;
    token->command = language_find(language, start, (size_t)(end - start));
    return end;
}

/* Within it '' stands for one quote. */
static const char *scan_quoted_name(const char *start, FclToken *token)
{
    const char *at = start + 1;
    for (; !ends_line(*at) && (*at != '\'' || at[1] == '\''); at++)
        at += *at == '\'';
    token->kind = *at == '\'' ? TOKEN_QUOTED_NAME : TOKEN_STRAY;
    return *at == '\'' ? at + 1 : start + 1;
}

static const char *scan_string(const char *at, FclToken *token)
{
    for (at++; !ends_line(*at) && *at != '"'; at++)
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
    token->kind = *at == '"' ? TOKEN_STRING : TOKEN_OPEN_STRING;
    return at + (*at == '"');
}

/* What all dialects have in common. */
static const char *scan_punctuation(const char *at, FclToken *token)
{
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

static bool starts_variable(const char *at)
{
    return (*at == 'V' || *at == 'v') && is_digit(at[1]);
}

/* A word ends at a digit, since SOUND3 is SOUND 3, and a sign belongs to its number. */
static const char *scan_without_names(const Language *language, const char *start, FclToken *token)
{
    if (is_digit(*start) || ((*start == '-' || *start == '+') && is_digit(start[1])))
        return scan_number(start, token);
    if (starts_variable(start))
        return scan_variable(start, token);
    if (!is_letter(*start))
        return scan_punctuation(start, token);
    const char *at = start;
    while (is_letter(*at))
        at++;
    at += strspn(at, "=<>");
    return take_word(language, start, at + (*at == '?'), token);
}

/* Signs belong to the word before them only if a ? follows, as in VAR=?. */
static const char *scan_with_names(const Language *language, const char *start, FclToken *token)
{
    if (is_digit(*start))
        return scan_number(start, token);
    if (*start == '(' || *start == ',' || *start == ')' || !*start) /* half of all tokens */
        return scan_punctuation(start, token);
    const char *end = end_of_name(start);
    if (starts_variable(start) && start + 1 + strspn(start + 1, "0123456789") == end)
        return scan_variable(start, token);
    if (end > start) {
        const char *mark = end + strspn(end, "=<>");
        return take_word(language, start, *mark == '?' ? mark + 1 : end, token);
    }
    if (*start == '\'')
        return scan_quoted_name(start, token);
    token->command = operator_at(start);
    if (!token->command)
        return scan_punctuation(start, token);
    token->kind = TOKEN_OPERATOR;
    return start + strlen(token->command->name);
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
    const Language *language = lexer->language;
    const char *end = (language->expressions ? scan_with_names : scan_without_names)(language, start, &token);
    if (lexer->limit && end > lexer->text + lexer->limit)
        return (FclToken){ TOKEN_END, .span = token.span };
    token.span.length = (int)(end - start);
    lexer->offset += token.span.length;
    for (const char *at = start; at < end; at++)
        lexer->column += !utf8_continues(*at);
    return token;
}

bool fcl_in_word(char byte)
{
    return is_letter(byte) || is_digit(byte) || (uint8_t)byte >= 0x80;
}

bool fcl_is_name(const FclLexer *lexer, FclToken token)
{
    bool is_word = token.kind == TOKEN_WORD && !token.command && lexer->language->expressions;
    return token.kind == TOKEN_QUOTED_NAME ||
           (is_word && lexer->text[token.span.offset + token.span.length - 1] != '?');
}

void fcl_spell_name(const Language *language, const char *name, Text *out)
{
    int start = out->count;
    text_append(out, name, strlen(name));
    for (char *at = out->items + start; (at = strchr(at, ' '));)
        *at = '_';
    FclLexer lexer = fcl_lexer(language, out->items + start);
    FclToken token = fcl_next_token(&lexer);
    if (token.kind == TOKEN_WORD && fcl_is_name(&lexer, token) && token.span.length == out->count - start)
        return;
    out->count = start;
    text_append(out, "'", 1);
    for (const char *at = name; *at; at++)
        text_append(out, *at == '\'' ? "''" : at, *at == '\'' ? 2 : 1);
    text_append(out, "'", 1);
}
