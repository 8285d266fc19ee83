#include "parser.h"

#include "vrstudio/base/fixed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Quotation parser_quote(const Parser *parser, FclSpan span)
{
    Quotation quotation = { 0 };
    const char *start = parser->lexer.text + span.offset;
    int length = min32(span.length, LONGEST_QUOTATION);
    while (length > 0 && length < span.length && utf8_continues(start[length]))
        length--;
    memcpy(quotation.text, start, (size_t)length);
    return quotation;
}

static FclToken next_of_use(FclLexer *lexer)
{
    FclToken token = fcl_next_token(lexer);
    while (token.kind == TOKEN_COMMENT)
        token = fcl_next_token(lexer);
    return token;
}

void parser_advance(Parser *parser)
{
    parser->used_up_to = parser->token.span.offset + parser->token.span.length;
    parser->used_line = parser->token.span.line;
    parser->token = next_of_use(&parser->lexer);
}

bool parser_accept(Parser *parser, FclTokenKind kind)
{
    if (parser->token.kind != kind)
        return false;
    parser_advance(parser);
    return true;
}

FclToken parser_peek(const Parser *parser)
{
    FclLexer ahead = parser->lexer;
    return next_of_use(&ahead);
}

FclSpan parser_since(const Parser *parser, FclSpan start)
{
    start.length = max32(0, parser->used_up_to - start.offset);
    return start;
}

void parser_complete(Parser *parser, FclInstruction *instruction, int first_pending)
{
    instruction->first_operand = parser->code->operands.count;
    instruction->operand_count = parser->pending.count - first_pending;
    for (int i = first_pending; i < parser->pending.count; i++)
        ARRAY_PUSH(&parser->code->operands, parser->pending.items[i]);
    parser->pending.count = first_pending;
    instruction->span = parser_since(parser, instruction->span);
    parser->code->modern |= instruction->opcode > FCL_GREATEST_RAW_OPCODE;
}

bool parser_is_telling(const Parser *parser)
{
    return parser->mistakes && !parser->recovering && parser->mistakes->count < FCL_MOST_MISTAKES;
}

bool parser_fail(Parser *parser, FclSpan span, const FclCommand *command, const char *format, ...)
{
    bool told = parser_is_telling(parser);
    parser->failed = parser->recovering = true;
    if (!told)
        return false;
    FclMistake mistake = { .span = span };
    char cause[sizeof mistake.error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    Text message = { 0 };
    text_print(&message, "%s%s", cause, command ? "; write " : "");
    if (command)
        language_usage(parser->language, command, &message);
    error_write(&mistake.error, "%s", message.items);
    error_locate(&mistake.error, span.line, span.column);
    ARRAY_PUSH(parser->mistakes, mistake);
    ARRAY_FREE(&message);
    return false;
}

bool parser_at_stray(const Parser *parser)
{
    return parser->token.kind == TOKEN_STRAY || parser->token.kind == TOKEN_OPEN_STRING;
}

bool parser_fail_on_stray(Parser *parser)
{
    FclSpan span = parser->token.span;
    Quotation stray = parser_quote(parser, span);
    bool modern = parser->language->expressions;
    if (parser->token.kind == TOKEN_OPEN_STRING)
        return parser_fail(parser, span, NULL, "This text needs a closing \" on the same line");
    if (modern && stray.text[0] == '\'')
        return parser_fail(parser, span, NULL, "This name needs a closing ' on the same line");
    if (modern && stray.text[0] == '!')
        return parser_fail(parser, span, NULL, "FCL has no use for ! here; write <> or NOT");
    if (strstr("'\u2018\u2019\u201C\u201D", stray.text))
        return parser_fail(parser, span, NULL, "Text goes between straight double quotes, as in \"HELLO\"");
    if (strchr("#/", stray.text[0]))
        return parser_fail(parser, span, NULL, "FCL has no use for %s here; a comment starts with ;",
                           stray.text);
    if (strchr("?=<>", stray.text[0]))
        return parser_fail(parser, span, NULL,
                           "%s belongs to a test such as VAR=? and has no space before it", stray.text);
    if (stray.text[0] == '.')
        return parser_fail(parser, span, NULL, "FCL has no use for a full stop; its numbers are whole");
    const char *at = stray.text;
    uint32_t code = utf8_next(&at);
    if (code < ' ' || code > '~')
        return parser_fail(parser, span, NULL, "The character U+%04X can stand only in quotes or a comment",
                           code);
    return parser_fail(parser, span, NULL, "FCL has no use for %s here", stray.text);
}
