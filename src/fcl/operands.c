#include "operands.h"

#include "operators.h"
#include "quoting.h"

#include <string.h>

static bool is_operator(FclToken token, int opcode)
{
    return token.kind == TOKEN_OPERATOR && token.command->opcode == opcode;
}

static bool at_function(const Parser *parser)
{
    FclToken token = parser->token;
    return token.kind == TOKEN_WORD && token.command && token.command->class == CLASS_FUNCTION;
}

static bool at_sign(const Parser *parser)
{
    return is_operator(parser->token, OP_MINUS) || is_operator(parser->token, OP_PLUS);
}

bool at_value(const Parser *parser)
{
    FclTokenKind kind = parser->token.kind;
    return kind == TOKEN_NUMBER || kind == TOKEN_VARIABLE || fcl_is_name(&parser->lexer, parser->token) ||
           at_function(parser) || at_sign(parser) || (kind == TOKEN_OPEN && parser->language->expressions);
}

static bool at_operand(const Parser *parser)
{
    return at_value(parser) || parser->token.kind == TOKEN_STRING;
}

/* Makes a completed operation the next pending operand. */
static void push_operation(Parser *parser, FclInstruction operation, OperandForm form)
{
    ARRAY_PUSH(&parser->pending,
               (FclOperand){ form, parser->code->operations.count, .span = operation.span });
    ARRAY_PUSH(&parser->code->operations, operation);
}

static void apply_operator(Parser *parser, const FclCommand *sign, FclSpan start, int first_pending)
{
    FclInstruction operation = { sign->opcode, sign, .span = start };
    parser_complete(parser, &operation, first_pending);
    push_operation(parser, operation, FORM_EXPRESSION);
}

/* This is what bounds the recursion, both here and in all that walks an expression. */
static bool count_operation(Parser *parser)
{
    parser->code->modern = true;
    return ++parser->operations <= FCL_MOST_OPERATIONS ||
           parser_fail(parser, parser->token.span, NULL,
                       "One value may have at most %d operators, brackets and functions; work out a part "
                       "with LET",
                       FCL_MOST_OPERATIONS);
}

/* Explains why the token is not the value that is due. `instruction` is NULL within an expression. */
static bool fail_on_value(Parser *parser, const FclInstruction *instruction)
{
    FclToken token = parser->token, next = parser_peek(parser);
    Quotation found = parser_quote(parser, token.span);
    if (parser_at_stray(parser))
        return parser_fail_on_stray(parser);
    if (token.kind == TOKEN_WORD &&
        (next.kind == TOKEN_COMMA || next.kind == TOKEN_CLOSE || next.kind == TOKEN_OPERATOR))
        return parser_fail(parser, token.span, NULL, "As a name, %s needs single quotes: '%s'", found.text,
                           found.text);
    if (instruction)
        return parser_fail(parser, instruction->span, instruction->command, "A value is missing");
    if (token.kind == TOKEN_END)
        return parser_fail(parser, token.span, NULL, "A value is missing at the end");
    return parser_fail(parser, token.span, NULL, "A value should come here, not %s", found.text);
}

/* `start` is where its sign is, if it has one. */
static bool read_number(Parser *parser, FclSpan start, int sign)
{
    const Language *language = parser->language;
    int64_t value = sign * parser->token.value;
    parser_advance(parser);
    FclSpan span = parser_since(parser, start);
    if (value < language->least_number || value > language->greatest_number)
        return parser_fail(parser, span, NULL, "%s is out of range; numbers run from %d to %d",
                           parser_quote(parser, span).text, language->least_number,
                           language->greatest_number);
    ARRAY_PUSH(&parser->pending, (FclOperand){ FORM_NUMBER, (int32_t)value, .span = span });
    return true;
}

static bool read_variable(Parser *parser)
{
    FclToken token = parser->token;
    parser_advance(parser);
    if (token.value >= parser->language->variable_count)
        return parser_fail(parser, token.span, NULL, "There is no variable %s; they run from V0 to V%d",
                           parser_quote(parser, token.span).text, parser->language->variable_count - 1);
    ARRAY_PUSH(&parser->pending, (FclOperand){ FORM_VARIABLE, (int32_t)token.value, .span = token.span });
    return true;
}

static bool read_name(Parser *parser)
{
    FclSpan span = parser->token.span;
    Text *names = &parser->code->names;
    ARRAY_PUSH(&parser->pending, (FclOperand){ FORM_NAME, .span = span, .name = names->count + 1 });
    int quotes = parser->token.kind == TOKEN_QUOTED_NAME;
    for (int i = span.offset + quotes; i < span.offset + span.length - quotes; i++) {
        ARRAY_PUSH(names, parser->lexer.text[i]);
        i += parser->lexer.text[i] == '\'';
    }
    ARRAY_PUSH(names, '\0');
    parser->code->modern = true;
    parser_advance(parser);
    return true;
}

static bool read_function(Parser *parser)
{
    const FclCommand *function = parser->token.command;
    FclInstruction operation = { function->opcode, function, .span = parser->token.span };
    FclToken next = parser_peek(parser);
    if (command_parameter_count(function) && (next.kind == TOKEN_CLOSE || next.kind == TOKEN_OPERATOR))
        return fail_on_value(parser, NULL);
    parser_advance(parser);
    bool good = read_operands(parser, &operation) && check_operands(parser, &operation);
    push_operation(parser, operation, FORM_EXPRESSION);
    return good;
}

static bool read_brackets(Parser *parser)
{
    FclSpan opening = parser->token.span;
    parser_advance(parser);
    if (!read_value(parser))
        return false;
    if (parser_at_stray(parser))
        return parser_fail_on_stray(parser);
    if (operator_rank(parser->token.command) == RANK_COMPARISON)
        return parser_fail(parser, opening, NULL,
                           "A test has no brackets round it; AND and OR go from left to right");
    return parser_accept(parser, TOKEN_CLOSE) ||
           parser_fail(parser, opening, NULL, "This bracket is never closed");
}

static bool read_factor(Parser *parser);

/* A number takes its sign in, so that -2147483648 is in range and -5 is as plain as it was in 1991. */
static bool read_signed(Parser *parser)
{
    FclSpan start = parser->token.span;
    bool negative = is_operator(parser->token, OP_MINUS);
    parser_advance(parser);
    if (parser->token.kind == TOKEN_NUMBER) {
        parser->code->modern |= parser->token.span.offset != parser->used_up_to;
        return read_number(parser, start, negative ? -1 : 1);
    }
    int first = parser->pending.count;
    bool good = count_operation(parser) && read_factor(parser);
    if (!good || !negative)
        return good;
    FclOperand *last = &parser->pending.items[first];
    if (last->form == FORM_NUMBER)
        *last = (FclOperand){ FORM_NUMBER, (int32_t)(0U - (uint32_t)last->value),
                              .span = parser_since(parser, start) };
    else
        apply_operator(parser, operator_of(OP_NEGATE), start, first);
    return true;
}

/* factor: NUMBER | VARIABLE | NAME | FUNCTION operands | ( value ) | - factor */
static bool read_factor(Parser *parser)
{
    if (!at_value(parser))
        return fail_on_value(parser, NULL);
    switch (parser->token.kind) {
    case TOKEN_NUMBER:
        return read_number(parser, parser->token.span, 1);
    case TOKEN_VARIABLE:
        return read_variable(parser);
    case TOKEN_OPERATOR:
        return read_signed(parser);
    case TOKEN_OPEN:
        return count_operation(parser) && read_brackets(parser);
    default:
        return at_function(parser) ? count_operation(parser) && read_function(parser) : read_name(parser);
    }
}

/* sum: product + product ...;  product: factor * factor ... */
static bool read_rank(Parser *parser, Rank rank)
{
    if (rank > RANK_PRODUCT)
        return read_factor(parser);
    FclSpan start = parser->token.span;
    int first = parser->pending.count;
    bool good = read_rank(parser, rank + 1);
    while (good && parser->token.kind == TOKEN_OPERATOR && operator_rank(parser->token.command) == rank) {
        const FclCommand *sign = parser->token.command;
        if (!count_operation(parser))
            return false;
        parser_advance(parser);
        good = read_rank(parser, rank + 1);
        apply_operator(parser, sign, start, first);
    }
    return good;
}

bool read_value(Parser *parser)
{
    if (parser->depth++ == 0)
        parser->operations = 0;
    bool good = read_rank(parser, RANK_SUM);
    parser->depth--;
    return good;
}

static void push_string(Parser *parser, const char *start, const char *end, FclSpan span)
{
    Numbers *characters = &parser->code->characters;
    int first = characters->count;
    fcl_unquote(start, end, characters);
    ARRAY_PUSH(&parser->pending, (FclOperand){ FORM_STRING, first, characters->count - first, .span = span });
}

/* Reads a value and its closing brace from within a string, starting where the lexer is. */
static bool read_braces(Parser *parser)
{
    FclSpan opening = { parser->lexer.offset - 1, 1, parser->lexer.line, parser->lexer.column - 1 };
    parser_advance(parser);
    bool good = !at_value(parser) || read_value(parser);
    bool closed = parser->used_up_to > opening.offset + 1 && parser->token.kind == TOKEN_STRAY &&
                  parser->lexer.text[parser->token.span.offset] == '}';
    if (good && parser->token.kind == TOKEN_WORD && parser->token.command)
        return parser_fail(parser, parser->token.span, NULL, "As a name, %s needs single quotes",
                           parser_quote(parser, parser->token.span).text);
    return good && (closed || parser_fail(parser, opening, NULL,
                                          "A value and a } should follow; a brace itself is written {{"));
}

/* template: " TEXT { value } TEXT ... ", where {{ and }} are braces */
static bool read_template(Parser *parser)
{
    const FclLexer outer = parser->lexer;
    const FclToken string = parser->token;
    FclLexer *lexer = &parser->lexer;
    *lexer = (FclLexer){ outer.language,         outer.text,      string.span.offset + 1, string.span.line,
                         string.span.column + 1, outer.offset - 1 };
    int first = parser->pending.count;
    bool good = true;
    while (good && lexer->offset < lexer->limit) {
        const char *start = lexer->text + lexer->offset, *end = lexer->text + lexer->limit, *at = start;
        for (; at < end && *at != '{' && (*at != '}' || at[1] != '}'); at++)
            lexer->column += !utf8_continues(*at);
        bool doubled = at < end && at[0] == at[1];
        if (at + doubled > start)
            push_string(parser, start, at + doubled, string.span);
        lexer->offset += (int)(at - start) + 1 + doubled;
        lexer->column += 1 + doubled;
        parser->token.span = (FclSpan){ .offset = lexer->offset };
        good = at == end || doubled || read_braces(parser);
    }
    parser->lexer = outer;
    parser->token = string;
    parser_advance(parser);
    FclInstruction operation = { .span = string.span };
    parser_complete(parser, &operation, first);
    push_operation(parser, operation, FORM_TEMPLATE);
    return good;
}

/* operand: value | STRING | template */
static bool read_operand(Parser *parser, bool is_template)
{
    FclSpan span = parser->token.span;
    const char *start = parser->lexer.text + span.offset;
    if (parser->token.kind != TOKEN_STRING)
        return read_value(parser);
    if (is_template && (memchr(start, '{', (size_t)span.length) || memchr(start, '}', (size_t)span.length)))
        return read_template(parser);
    push_string(parser, start + 1, start + span.length - 1, span);
    parser_advance(parser);
    return true;
}

static bool takes_text(OperandKind kind)
{
    return kind == OPERAND_STRING || kind == OPERAND_TEMPLATE;
}

/* operands: ( operand , ... ) */
static bool read_bracketed(Parser *parser, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    bool takes_any = command_parameter_count(command) > 0;
    if (!parser_accept(parser, TOKEN_OPEN))
        return !takes_any || !at_operand(parser) ||
               parser_fail(parser, parser->token.span, command, "The brackets are missing");
    if (parser_accept(parser, TOKEN_CLOSE))
        return true;
    int index = 0;
    do {
        if (!at_operand(parser) && !takes_any && !parser_at_stray(parser))
            return parser_fail(parser, instruction->span, NULL, "%s takes nothing in brackets",
                               command->name);
        if (takes_text(command_parameter(command, index, 0).kind) && at_value(parser))
            return parser_fail(parser, parser->token.span, command, "Text in %squotes goes here",
                               parser->token.kind == TOKEN_QUOTED_NAME ? "double " : "");
        /* Until its end is seen, a list that repeats is taken to go on. */
        bool is_template = command_parameter(command, index, index + 2).kind == OPERAND_TEMPLATE;
        if (!(at_operand(parser) ? read_operand(parser, is_template) : fail_on_value(parser, instruction)))
            return false;
        index++;
    } while (parser_accept(parser, TOKEN_COMMA));
    if (parser_at_stray(parser))
        return parser_fail_on_stray(parser);
    if (at_operand(parser))
        return parser_fail(parser, parser->token.span, command, "A comma is missing");
    return parser_accept(parser, TOKEN_CLOSE) ||
           parser_fail(parser, instruction->span, command, "The closing bracket is missing");
}

/* operands: operand ... */
static bool read_bare(Parser *parser)
{
    while (at_operand(parser))
        if (!read_operand(parser, false))
            return false;
    return true;
}

bool read_operands(Parser *parser, FclInstruction *instruction)
{
    int first = parser->pending.count;
    bool good = parser->language->brackets ? read_bracketed(parser, instruction) : read_bare(parser);
    parser_complete(parser, instruction, first);
    return good;
}

/* Returns what is wrong with an operand of that form for a parameter of that kind, or NULL. */
static const char *objection(const Language *language, OperandKind kind, OperandForm form)
{
    bool is_text = form == FORM_STRING || form == FORM_TEMPLATE;
    if (language->flags && form != FORM_NUMBER && kind != OPERAND_VALUE && kind != OPERAND_VARIABLE)
        return "Only a number goes here";
    if (takes_text(kind))
        return is_text ? NULL : "Text in quotes goes here";
    if (kind == OPERAND_TARGET || kind == OPERAND_VARIABLE)
        return is_text || form == FORM_EXPRESSION ? "A variable goes here" : NULL;
    return is_text ? "A number or variable goes here" : NULL;
}

bool check_operands(Parser *parser, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    int count = instruction->operand_count;
    if (command->repeats && count > command_parameter_count(command) + command->repeats)
        return parser_fail(parser, instruction->span, command, "At most %d may be given as %s",
                           command->repeats + 1,
                           command->parameters[command_parameter_count(command) - 2].name);
    for (int i = 0; i < count; i++) {
        FclOperand operand = fcl_operand(parser->code, instruction, i);
        OperandKind kind = operand_kind(instruction, i);
        const char *wrong = kind != OPERAND_NONE ? objection(parser->language, kind, operand.form)
                            : i                  ? "Too many values"
                                                 : "No value goes here";
        if (wrong)
            return parser_fail(parser, operand.span, command, "%s", wrong);
    }
    return count >= command_parameter_count(command) - command->optional ||
           parser_fail(parser, instruction->span, command, "The %s is missing",
                       command->parameters[count].name);
}
