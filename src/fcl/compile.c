/* A script is any number of instructions, with comments anywhere between.
 * After a mistake the compiler picks up again at the next command. It tells of no other mistake until that, a
 * closing bracket or a line that starts with a word, so that each is told once. */
#include "link.h"
#include "operands.h"
#include "operators.h"

#include <string.h>

/* The nearest command to one of these would compile, and mean something else. */
static bool is_negation(const char *word)
{
    static const char *const words[] = { "NOT", "VAR>=?", "VAR<=?", "VAR<>?" };
    for (int i = 0; i < COUNT_OF(words); i++)
        if (string_same(word, words[i]))
            return true;
    return false;
}

static void fail_on_word(Parser *parser, FclSpan span)
{
    Quotation found = parser_quote(parser, span);
    const FclCommand *meant = language_suggest(parser->language, found.text, strlen(found.text));
    if (is_negation(found.text))
        parser_fail(parser, span, NULL, "FCL has no %s; %s", found.text,
                    parser->language->expressions ? "compare two values, as in IF V30 >= 1"
                                                  : "test for the opposite, and put the commands after ELSE");
    else if (meant)
        parser_fail(parser, span, NULL, "%s is not a command; did you mean \"%s\"?", found.text, meant->name);
    else
        parser_fail(parser, span, NULL, "%s is not a command; a comment starts with ;", found.text);
}

/* Explains why the token cannot start an instruction. */
static void fail_on_token(Parser *parser)
{
    FclToken token = parser->token, next = parser_peek(parser);
    Quotation found = parser_quote(parser, token.span);
    bool is_variable = token.kind == TOKEN_VARIABLE || fcl_is_name(&parser->lexer, token);
    FclSpan with_sign = token.span;
    with_sign.length += next.span.length;
    if (parser_at_stray(parser) || *found.text == '/')
        parser_fail_on_stray(parser);
    else if (next.kind == TOKEN_OPERATOR && string_same(found.text, "VAR"))
        fail_on_word(parser, with_sign);
    else if (next.kind == TOKEN_OPERATOR && is_variable)
        parser_fail(parser, token.span, NULL, "A command should come here, such as LET %s = 1 or IF %s = 1",
                    found.text, found.text);
    else if (token.kind == TOKEN_WORD && token.command)
        parser_fail(parser, token.span, NULL, "%s gives a value, so it goes where one is read, as in %s",
                    found.text, token.command->example);
    else if (token.kind == TOKEN_WORD)
        fail_on_word(parser, token.span);
    else
        parser_fail(parser, token.span, NULL, "A command should come here, not %s", found.text);
}

static void skip_token(Parser *parser)
{
    FclToken skipped = parser->token;
    if (parser_is_telling(parser))
        fail_on_token(parser);
    parser->failed = true;
    parser_advance(parser);
    if (skipped.kind == TOKEN_CLOSE && parser->token.kind == TOKEN_WORD)
        parser->recovering = false;
}

/* Turns OPCODE (n, ...) into instruction n with the other operands. */
static bool unwrap_raw(Parser *parser, FclInstruction *instruction)
{
    FclOperand opcode = fcl_operand(parser->code, instruction, 0);
    if (!instruction->operand_count || opcode.form != FORM_NUMBER || opcode.value < 0 ||
        opcode.value > FCL_GREATEST_RAW_OPCODE)
        return parser_fail(parser, instruction->span, NULL, "OPCODE starts with a number from 0 to %d",
                           FCL_GREATEST_RAW_OPCODE);
    for (int i = 1; i < instruction->operand_count; i++) {
        FclOperand operand = fcl_operand(parser->code, instruction, i);
        if (operand.form == FORM_NAME || operand.form == FORM_EXPRESSION)
            return parser_fail(parser, operand.span, NULL, "OPCODE takes neither names nor expressions");
    }
    instruction->opcode = opcode.value;
    instruction->command = language_command(parser->language, opcode.value);
    instruction->first_operand++;
    instruction->operand_count--;
    return true;
}

/* assignment: variable = value */
static bool read_assignment(Parser *parser, const FclInstruction *instruction)
{
    if (!read_value(parser))
        return false;
    if (parser->pending.items[0].form == FORM_NUMBER)
        return parser_fail(parser, parser->pending.items[0].span, instruction->command,
                           "A variable goes here");
    if (parser->token.command != operator_of(OP_EQUAL))
        return parser_fail(parser, instruction->span, instruction->command, "The = is missing");
    parser_advance(parser);
    return read_value(parser);
}

/* After a word that a test follows, a bracket opens the test's first value, unless it holds none. */
static bool opens_a_test(const Parser *parser, CommandRole role)
{
    if (role != ROLE_IF && role != ROLE_JOIN)
        return false;
    Parser ahead = *parser;
    return parser->language->expressions && parser_accept(&ahead, TOKEN_OPEN) && at_value(&ahead);
}

/* instruction: WORD operands | LET assignment */
static void read_instruction(Parser *parser, bool negated)
{
    const FclCommand *command = parser->token.command;
    FclInstruction instruction = { command->opcode, command, .span = parser->token.span, .negated = negated };
    parser->recovering = false;
    parser_advance(parser);
    if (command->role == ROLE_LET)
        read_assignment(parser, &instruction);
    if (command->role == ROLE_LET || opens_a_test(parser, command->role))
        parser_complete(parser, &instruction, 0);
    else
        read_operands(parser, &instruction);

    if (command != &fcl_raw_command)
        check_operands(parser, &instruction);
    else if (!unwrap_raw(parser, &instruction))
        return;
    ARRAY_PUSH(&parser->code->instructions, instruction);
}

/* Whether it is one that NOT can go before: a test, or a sum that is tested as ANDV (V30,4) is. */
static bool gives_an_answer(const FclCommand *command)
{
    return strchr(command->name, '?') || command->parameters[1].kind == OPERAND_TARGET;
}

static void fail_on_lone_value(Parser *parser, FclSpan span)
{
    Quotation found = parser_quote(parser, span);
    const FclCommand *meant = language_suggest(parser->language, found.text, strlen(found.text));
    if (parser_at_stray(parser))
        parser_fail_on_stray(parser);
    else if (meant && gives_an_answer(meant) && parser->pending.items[0].form == FORM_NAME)
        fail_on_word(parser, span);
    else
        parser_fail(parser, span, NULL, "A test compares two values, as in %s = 1", found.text);
}

/* comparison: value SIGN value */
static void read_comparison(Parser *parser, bool negated)
{
    FclInstruction instruction = { .command = operator_of(OP_EQUAL),
                                   .span = parser->token.span,
                                   .negated = negated };
    bool good = read_value(parser);
    if (good && operator_rank(parser->token.command) == RANK_COMPARISON) {
        instruction.command = parser->token.command;
        parser_advance(parser);
        read_value(parser);
    } else if (good) {
        fail_on_lone_value(parser, parser_since(parser, instruction.span));
        parser->pending.count -= parser->pending.items[0].form == FORM_NAME; /* it may be a misspelt test */
    }
    instruction.opcode = instruction.command->opcode;
    parser_complete(parser, &instruction, 0);
    ARRAY_PUSH(&parser->code->instructions, instruction);
}

/* Returns the command of the next word if that starts an instruction, or else NULL. */
static const FclCommand *next_command(const Parser *parser)
{
    const FclCommand *command = parser->token.kind == TOKEN_WORD ? parser->token.command : NULL;
    return command && command->class != CLASS_FUNCTION ? command : NULL;
}

static bool at_not(const Parser *parser)
{
    return next_command(parser) && next_command(parser)->role == ROLE_NOT;
}

/* test: NOT test | comparison | instruction. Anywhere else `coins = 3` would look like a LET and do nothing.
 */
static void read_test(Parser *parser)
{
    FclSpan start = parser->token.span;
    int nots = 0;
    for (; at_not(parser); nots++)
        parser_advance(parser);
    parser->code->modern |= nots > 0;
    const FclCommand *command = next_command(parser);
    if (command && parser_peek(parser).kind == TOKEN_OPERATOR) {
        read_value(parser); /* which tells that the word needs quotes */
        parser_advance(parser);
    } else if (at_value(parser)) {
        read_comparison(parser, nots % 2);
    } else if (nots && command && gives_an_answer(command)) {
        read_instruction(parser, nots % 2);
    } else if (nots && (command || parser->token.kind != TOKEN_WORD)) {
        parser_fail(parser, start, NULL, "A test should follow NOT, without brackets round it");
    }
}

static void read_statement(Parser *parser)
{
    if (!next_command(parser)) {
        skip_token(parser);
    } else if (at_not(parser)) {
        parser_fail(parser, parser->token.span, NULL, "NOT goes after IF, AND or OR");
        parser_advance(parser);
    } else {
        int before = parser->code->instructions.count;
        read_instruction(parser, false);
        if (!parser->language->expressions || parser->code->instructions.count == before)
            return;
        CommandRole role = fcl_role(&parser->code->instructions.items[before]);
        if (role == ROLE_IF || role == ROLE_JOIN)
            read_test(parser);
    }
}

bool fcl_skim(const Language *language, const char *text, FclCode *code, FclMistakes *mistakes)
{
    code->instructions.count = code->operations.count = code->operands.count = 0;
    code->characters.count = code->names.count = 0;
    code->modern = false;
    Parser parser = { language, fcl_lexer(language, text), .code = code, .mistakes = mistakes };
    ARRAY_RESERVE(&parser.pending, FCL_MOST_PARAMETERS);
    parser_advance(&parser);
    while (parser.token.kind != TOKEN_END) {
        if (parser.token.kind == TOKEN_WORD && parser.token.span.line > parser.used_line)
            parser.recovering = false;
        read_statement(&parser);
    }
    ARRAY_FREE(&parser.pending);
    fcl_link(code);
    return !parser.failed;
}

bool fcl_compile(const Language *language, const char *text, FclCode *code, Error *err)
{
    *code = (FclCode){ 0 };
    FclMistakes mistakes = { 0 };
    bool good = fcl_skim(language, text, code, &mistakes);
    if (!good)
        fcl_free(code);
    if (mistakes.count && err)
        *err = mistakes.items->error;
    ARRAY_FREE(&mistakes);
    return good;
}

void fcl_free(FclCode *code)
{
    ARRAY_FREE(&code->instructions);
    ARRAY_FREE(&code->operands);
    ARRAY_FREE(&code->characters);
    ARRAY_FREE(&code->operations);
    ARRAY_FREE(&code->names);
    *code = (FclCode){ 0 };
}
