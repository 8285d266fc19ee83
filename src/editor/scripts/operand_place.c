#include "operand_place.h"

#include "vrstudio/fcl/lexer.h"

static bool is_operand(const FclLexer *lexer, FclToken token)
{
    return token.kind == TOKEN_NUMBER || token.kind == TOKEN_VARIABLE || fcl_is_name(lexer, token);
}

static bool leads_to_operand(const Language *language, FclToken token, int depth)
{
    if (!language->brackets)
        return token.command && command_parameter_count(token.command) > 0;
    return depth > 0 &&
           (token.kind == TOKEN_OPEN || token.kind == TOKEN_COMMA || token.kind == TOKEN_OPERATOR);
}

bool buffer_awaits_operand(const TextBuffer *buffer, const Language *language)
{
    int line_start = buffer->lines.items[buffer_line_at(buffer, buffer_selection_start(buffer))];
    int start = buffer_selection_start(buffer) - line_start, end = buffer_selection_end(buffer) - line_start;
    FclLexer lexer = fcl_lexer(language, buffer->text.items + line_start);
    FclToken last = { .kind = TOKEN_END }, next = fcl_next_token(&lexer);
    int depth = 0;
    for (; next.kind != TOKEN_END && next.span.offset < start; next = fcl_next_token(&lexer)) {
        depth += (next.kind == TOKEN_OPEN) - (next.kind == TOKEN_CLOSE);
        last = next;
    }
    bool operand_follows = next.span.line == 1 && is_operand(&lexer, next);
    if (start < end)
        return operand_follows && next.span.offset == start && next.span.length == end - start;
    return !operand_follows && last.span.offset + last.span.length <= start &&
           leads_to_operand(language, last, depth);
}
