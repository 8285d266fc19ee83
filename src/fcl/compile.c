/* A script is any number of:  WORD  |  WORD ( operand , ... )  with comments anywhere between.
 * After a mistake the compiler picks up again at the next command. It tells of no other mistake until that, a
 * closing bracket or a line that starts with a word, so that each is told once. */
#include "link.h"
#include "quoting.h"

#include "vrstudio/base/fixed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTATION = 32, GREATEST_OPCODE = UINT16_MAX };

typedef struct {
    const Language *language;
    FclLexer lexer;
    FclToken token; /* the next to be used */
    int used_up_to; /* the end of the token before it */
    int used_line;  /* and its line */
    FclCode *code;
    FclMistakes *mistakes; /* or NULL */
    bool failed;
    bool recovering;
} Compiler;

/* The start of a token's text, to show in a message. */
typedef struct {
    char text[LONGEST_QUOTATION + 1];
} Quotation;

static Quotation quote(const Compiler *compiler, FclSpan span)
{
    Quotation quotation = { 0 };
    const char *start = compiler->lexer.text + span.offset;
    int length = min32(span.length, LONGEST_QUOTATION);
    while (length > 0 && length < span.length && utf8_continues(start[length]))
        length--;
    memcpy(quotation.text, start, (size_t)length);
    return quotation;
}

static void advance(Compiler *compiler)
{
    compiler->used_up_to = compiler->token.span.offset + compiler->token.span.length;
    compiler->used_line = compiler->token.span.line;
    do
        compiler->token = fcl_next_token(&compiler->lexer);
    while (compiler->token.kind == TOKEN_COMMENT);
}

static bool accept(Compiler *compiler, FclTokenKind kind)
{
    if (compiler->token.kind != kind)
        return false;
    advance(compiler);
    return true;
}

static bool is_telling(const Compiler *compiler)
{
    return compiler->mistakes && !compiler->recovering && compiler->mistakes->count < FCL_MOST_MISTAKES;
}

/* Notes a mistake and is false. With a command, the message goes on to show how that is written. */
PRINTF_LIKE(4)
static bool fail(Compiler *compiler, FclSpan span, const FclCommand *command, const char *format, ...)
{
    bool told = is_telling(compiler);
    compiler->failed = compiler->recovering = true;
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
        language_usage(compiler->language, command, &message);
    error_write(&mistake.error, "%s", message.items);
    error_locate(&mistake.error, span.line, span.column);
    ARRAY_PUSH(compiler->mistakes, mistake);
    ARRAY_FREE(&message);
    return false;
}

static bool fail_on_stray(Compiler *compiler)
{
    FclSpan span = compiler->token.span;
    Quotation stray = quote(compiler, span);
    if (compiler->token.kind == TOKEN_OPEN_STRING)
        return fail(compiler, span, NULL, "This text needs a closing \" on the same line");
    if (strstr("'\u2018\u2019\u201C\u201D", stray.text))
        return fail(compiler, span, NULL, "Text goes between straight double quotes, as in \"HELLO\"");
    if (strchr("#/", stray.text[0]))
        return fail(compiler, span, NULL, "FCL has no use for %s here; a comment starts with ;", stray.text);
    if (strchr("?=<>", stray.text[0]))
        return fail(compiler, span, NULL, "%s belongs to a test such as VAR=? and has no space before it",
                    stray.text);
    if (stray.text[0] == '.')
        return fail(compiler, span, NULL, "FCL has no use for a full stop; its numbers are whole");
    const char *at = stray.text;
    uint32_t code = utf8_next(&at);
    if (code < ' ' || code > '~')
        return fail(compiler, span, NULL, "The character U+%04X can stand only in quotes or a comment", code);
    return fail(compiler, span, NULL, "FCL has no use for %s here", stray.text);
}

/* The nearest command to one of these would compile, and mean something else. */
static bool is_negation(const char *word)
{
    static const char *const words[] = { "NOT", "VAR>=?", "VAR<=?", "VAR<>?" };
    for (int i = 0; i < COUNT_OF(words); i++)
        if (string_same(word, words[i]))
            return true;
    return false;
}

/* Explains why the token cannot start an instruction. */
static void fail_on_token(Compiler *compiler)
{
    FclToken token = compiler->token;
    Quotation found = quote(compiler, token.span);
    if (token.kind == TOKEN_STRAY || token.kind == TOKEN_OPEN_STRING) {
        fail_on_stray(compiler);
    } else if (token.kind == TOKEN_VARIABLE && compiler->language->brackets) {
        fail(compiler, token.span, NULL, "A command should come here, such as VAR=? (%s,1) or SETVAR (1,%s)",
             found.text, found.text);
    } else if (is_negation(found.text)) {
        fail(compiler, token.span, NULL,
             "FCL has no %s; test for the opposite, and put the commands after ELSE", found.text);
    } else if (token.kind != TOKEN_WORD) {
        fail(compiler, token.span, NULL, "A command should come here, not %s", found.text);
    } else {
        const FclCommand *meant = language_suggest(compiler->language, found.text, strlen(found.text));
        if (meant)
            fail(compiler, token.span, NULL, "%s is not a command; did you mean \"%s\"?", found.text,
                 meant->name);
        else
            fail(compiler, token.span, NULL, "%s is not a command; a comment starts with ;", found.text);
    }
}

static bool at_operand(const Compiler *compiler)
{
    FclTokenKind kind = compiler->token.kind;
    return kind == TOKEN_NUMBER || kind == TOKEN_VARIABLE || kind == TOKEN_STRING;
}

static bool at_stray(const Compiler *compiler)
{
    return compiler->token.kind == TOKEN_STRAY || compiler->token.kind == TOKEN_OPEN_STRING;
}

/* operand: NUMBER | VARIABLE | STRING */
static bool read_operand(Compiler *compiler, FclInstruction *instruction)
{
    const Language *language = compiler->language;
    FclToken token = compiler->token;
    FclOperand operand = { FORM_NUMBER, (int32_t)token.value, .span = token.span };
    if (token.kind == TOKEN_STRING) {
        const char *start = compiler->lexer.text + token.span.offset;
        Numbers *characters = &compiler->code->characters;
        operand = (FclOperand){ FORM_STRING, characters->count, .span = token.span };
        fcl_unquote(start + 1, start + token.span.length - 1, characters);
        operand.length = characters->count - operand.value;
    } else if (token.kind == TOKEN_VARIABLE) {
        operand.form = FORM_VARIABLE;
        if (token.value >= language->variable_count)
            return fail(compiler, token.span, NULL, "There is no variable %s; they run from V0 to V%d",
                        quote(compiler, token.span).text, language->variable_count - 1);
    } else if (token.value < language->least_number || token.value > language->greatest_number) {
        return fail(compiler, token.span, NULL, "%s is out of range; numbers run from %d to %d",
                    quote(compiler, token.span).text, language->least_number, language->greatest_number);
    }
    ARRAY_PUSH(&compiler->code->operands, operand);
    instruction->operand_count++;
    advance(compiler);
    return true;
}

/* Explains why the token is not the operand that is due. */
static bool fail_on_operand(Compiler *compiler, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    FclToken token = compiler->token;
    if (at_stray(compiler))
        return fail_on_stray(compiler);
    if (command_parameter_count(command) == 0)
        return fail(compiler, instruction->span, NULL, "%s takes nothing in brackets", command->name);
    if (token.kind != TOKEN_WORD || token.command)
        return fail(compiler, instruction->span, command, "A value is missing");
    return fail(compiler, token.span, NULL, "%s is not a number, a variable such as V30, or text in quotes",
                quote(compiler, token.span).text);
}

/* operands: ( operand , ... ) */
static bool read_bracketed(Compiler *compiler, FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    if (!accept(compiler, TOKEN_OPEN)) {
        bool forgotten = command_parameter_count(command) > 0 && at_operand(compiler);
        return !forgotten || fail(compiler, compiler->token.span, command, "The brackets are missing");
    }
    if (accept(compiler, TOKEN_CLOSE))
        return true;
    do {
        if (!(at_operand(compiler) ? read_operand(compiler, instruction)
                                   : fail_on_operand(compiler, instruction)))
            return false;
    } while (accept(compiler, TOKEN_COMMA));
    if (at_stray(compiler))
        return fail_on_stray(compiler);
    if (at_operand(compiler))
        return fail(compiler, compiler->token.span, command, "A comma is missing");
    return accept(compiler, TOKEN_CLOSE) ||
           fail(compiler, instruction->span, command, "The closing bracket is missing");
}

/* operands: operand ... */
static void read_bare(Compiler *compiler, FclInstruction *instruction)
{
    while (at_operand(compiler) && read_operand(compiler, instruction))
        continue;
}

static bool check_operands(Compiler *compiler, const FclInstruction *instruction)
{
    const FclCommand *command = instruction->command;
    int most = command_parameter_count(command);
    for (int i = 0; i < instruction->operand_count; i++) {
        FclOperand operand = fcl_operand(compiler->code, instruction, i);
        if (i == most)
            return fail(compiler, operand.span, command, most ? "Too many values" : "No value goes here");
        OperandKind kind = command->parameters[i].kind;
        bool may_vary = kind == OPERAND_VALUE || kind == OPERAND_VARIABLE;
        if (compiler->language->flags && operand.form != FORM_NUMBER && !may_vary)
            return fail(compiler, operand.span, command, "Only a number goes here");
        bool wants_string = kind == OPERAND_STRING;
        if (wants_string != (operand.form == FORM_STRING))
            return fail(compiler, operand.span, command, "%s",
                        wants_string ? "Text in quotes goes here" : "A number or variable goes here");
    }
    return instruction->operand_count >= most - command->optional ||
           fail(compiler, instruction->span, command, "The %s is missing",
                command->parameters[instruction->operand_count].name);
}

/* Turns OPCODE (n, ...) into instruction n with the other operands. */
static bool unwrap_raw(Compiler *compiler, FclInstruction *instruction)
{
    FclOperand opcode = fcl_operand(compiler->code, instruction, 0);
    if (!instruction->operand_count || opcode.form != FORM_NUMBER || opcode.value < 0 ||
        opcode.value > GREATEST_OPCODE)
        return fail(compiler, instruction->span, NULL, "OPCODE starts with a number from 0 to %d",
                    GREATEST_OPCODE);
    instruction->opcode = opcode.value;
    instruction->command = language_command(compiler->language, opcode.value);
    instruction->first_operand++;
    instruction->operand_count--;
    return true;
}

/* instruction: WORD operands */
static void read_instruction(Compiler *compiler)
{
    const FclCommand *command = compiler->token.command;
    FclInstruction instruction = { command->opcode, command, compiler->code->operands.count,
                                   .span = compiler->token.span };
    compiler->recovering = false;
    advance(compiler);
    if (compiler->language->brackets)
        read_bracketed(compiler, &instruction);
    else
        read_bare(compiler, &instruction);
    instruction.span.length = compiler->used_up_to - instruction.span.offset;

    if (command != &fcl_raw_command)
        check_operands(compiler, &instruction);
    else if (!unwrap_raw(compiler, &instruction))
        return;
    ARRAY_PUSH(&compiler->code->instructions, instruction);
}

static void skip_token(Compiler *compiler)
{
    FclToken skipped = compiler->token;
    if (is_telling(compiler))
        fail_on_token(compiler);
    compiler->failed = true;
    advance(compiler);
    if (skipped.kind == TOKEN_CLOSE && compiler->token.kind == TOKEN_WORD)
        compiler->recovering = false;
}

bool fcl_skim(const Language *language, const char *text, FclCode *code, FclMistakes *mistakes)
{
    code->instructions.count = code->operands.count = code->characters.count = 0;
    Compiler compiler = { language, fcl_lexer(language, text), .code = code, .mistakes = mistakes };
    advance(&compiler);
    while (compiler.token.kind != TOKEN_END) {
        if (compiler.token.kind == TOKEN_WORD && compiler.token.span.line > compiler.used_line)
            compiler.recovering = false;
        (compiler.token.command ? read_instruction : skip_token)(&compiler);
    }
    fcl_link(code);
    return !compiler.failed;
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
    code->loop_count = 0;
}
