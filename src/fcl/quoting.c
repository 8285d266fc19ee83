#include "quoting.h"

/* Returns the character that a backslash just before *at begins, and steps past the rest of it. */
static int32_t unescape(const char **at)
{
    const char *next = *at;
    if (*next == '"' || *next == '\\')
        return *(*at)++;
    if (*next != 'x' || hex_digit(next[1]) < 0 || hex_digit(next[2]) < 0)
        return FCL_ESCAPE;
    *at += 3;
    return hex_digit(next[1]) * 16 + hex_digit(next[2]);
}

void fcl_unquote(const char *at, const char *end, Numbers *characters)
{
    while (at < end) {
        int32_t character = (int32_t)utf8_next(&at);
        ARRAY_PUSH(characters, character == '\\' ? unescape(&at) : character);
    }
}

static bool is_visible(int32_t character)
{
    return (character >= ' ' && character <= '~') || character > 0xA0;
}

/* Whether a bare backslash before the character would still be read as FCL_ESCAPE. */
static bool may_follow_backslash(int32_t character)
{
    return is_visible(character) && character != '"' && character != '\\' && character != 'x';
}

void fcl_quote(const FclCode *code, FclOperand string, bool in_template, Text *out)
{
    for (int i = string.value, end = i + string.length; i < end; i++) {
        int32_t character = code->characters.items[i];
        if (character == FCL_ESCAPE && i + 1 < end && may_follow_backslash(code->characters.items[i + 1]))
            text_print(out, "\\");
        else if (character == '"' || character == '\\')
            text_print(out, "\\%c", character);
        else if (in_template && (character == '{' || character == '}'))
            text_print(out, "%c%c", character, character);
        else if (is_visible(character))
            text_append_code(out, (uint32_t)character);
        else
            text_print(out, "\\x%02X", (unsigned)character);
    }
}
