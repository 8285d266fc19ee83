/* The choices are those of libyaml's own writer, with which version 1 was saved. That cannot write comments,
 * and takes an emoji for a control character. */
#include "scalars.h"

#include "values.h"

#include <string.h>

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029, BYTE_ORDER_MARK = 0xFEFF };

static bool is_printable(uint32_t code)
{
    bool control = code < ' ' || (code >= 0x7F && code < 0xA0);
    return !control && code != LINE_SEPARATOR && code != PARAGRAPH_SEPARATOR && code != BYTE_ORDER_MARK &&
           code != 0xFFFE && code != 0xFFFF;
}

static bool is_all_printable(const char *text, bool with_line_ends)
{
    for (uint32_t code; (code = utf8_next(&text));)
        if (!is_printable(code) && !(with_line_ends && code == '\n'))
            return false;
    return true;
}

bool scalar_suits_block(const char *text)
{
    return is_all_printable(text, true);
}

bool scalar_has_emoji(const char *text)
{
    for (uint32_t code; (code = utf8_next(&text));)
        if (code > UINT16_MAX)
            return true;
    return false;
}

static bool can_be_bare(const char *string, Company company)
{
    static const char *const signs[] = {
        [AMONG_LINES] = "", [BEFORE_COMMENT] = "\"", [AMONG_BRACKETS] = ",:?[]{}"
    };
    if (needs_quotes(string) || strpbrk(string, signs[company]))
        return false;
    bool lone_sign = strchr("-?", string[0]) && (string[1] == ' ' || !string[1]);
    return !lone_sign && !strchr(" #,[]{}&*!|>'\"%@`", string[0]) && strncmp(string, "---", 3) != 0 &&
           !strchr(" :", string[strlen(string) - 1]) && !strstr(string, ": ") && !strstr(string, " #");
}

static void put_single_quoted(const char *string, Text *out)
{
    text_append(out, "'", 1);
    for (; *string; string++)
        text_append(out, *string == '\'' ? "''" : string, *string == '\'' ? 2 : 1);
    text_append(out, "'", 1);
}

static void put_double_quoted(const char *string, bool escapes_emoji, Text *out)
{
    static const char escaped[] = "\a\b\t\n\v\f\r\x1B\"\\", letters[] = "abtnvfre\"\\";
    text_append(out, "\"", 1);
    for (uint32_t code; (code = utf8_next(&string));) {
        const char *known = code < 0x80 ? strchr(escaped, (int)code) : NULL;
        if (known)
            text_print(out, "\\%c", letters[known - escaped]);
        else if (escapes_emoji && code > UINT16_MAX)
            text_print(out, "\\U%08X", code);
        else if (is_printable(code))
            text_append_code(out, code);
        else
            text_print(out, code > 0xFF ? "\\u%04X" : "\\x%02X", code);
    }
    text_append(out, "\"", 1);
}

void scalar_put_escaped(const char *string, Text *out)
{
    put_double_quoted(string, true, out);
}

void scalar_put_line(const char *string, Company company, Text *out)
{
    if (!is_all_printable(string, false))
        put_double_quoted(string, false, out);
    else if (can_be_bare(string, company))
        text_append(out, string, strlen(string));
    else
        put_single_quoted(string, out);
}
