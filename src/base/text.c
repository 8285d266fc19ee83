#include "vrstudio/base/text.h"

#include "vrstudio/base/fixed.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { NOT_A_CHARACTER = 0xFFFD, LONGEST_COMPARED = 24 };

void text_append(Text *text, const char *part, size_t length)
{
    ARRAY_RESERVE(text, text->count + (int)length + 1);
    if (length)
        memcpy(text->items + text->count, part, length);
    text->count += (int)length;
    text->items[text->count] = '\0';
}

void text_print(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    ARRAY_RESERVE(text, text->count + length + 1);
    va_start(arguments, format);
    text->count += vsnprintf(text->items + text->count, (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void text_append_code(Text *text, uint32_t code)
{
    static const uint8_t lead[] = { 0x00, 0xC0, 0xE0, 0xF0 };
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (int i = following; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(lead[following] | code);
    text_append(text, bytes, (size_t)following + 1);
}

const char *string_or_empty(const char *string)
{
    return string ? string : "";
}

char *string_copy(const char *string)
{
    return string && *string ? memory_copy(string, strlen(string) + 1) : NULL;
}

void string_replace(char **owned, const char *string)
{
    char *copy = string_copy(string);
    free(*owned);
    *owned = copy;
}

void string_fit(char *buffer, size_t size, const char *string)
{
    size_t length = strlen(string);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && utf8_continues(string[length]))
            length--;
    }
    memmove(buffer, string, length);
    buffer[length] = '\0';
}

int hex_digit(char c)
{
    c = ascii_upper(c);
    return c >= '0' && c <= '9' ? c - '0' : c >= 'A' && c <= 'F' ? c - 'A' + 10 : -1;
}

bool string_spells(const char *part, size_t length, const char *word)
{
    for (size_t i = 0; i < length; i++)
        if (!word[i] || ascii_upper(part[i]) != ascii_upper(word[i]))
            return false;
    return !word[length];
}

bool string_same(const char *a, const char *b)
{
    return string_spells(a, strlen(a), b);
}

int string_slips(const char *a, const char *b)
{
    int a_length = (int)strlen(a);
    int b_length = (int)strlen(b);
    if (a_length > LONGEST_COMPARED || b_length > LONGEST_COMPARED)
        return max32(a_length, b_length);
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = { 0 };
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int least = i + j;
            if (i && j)
                least = min32(slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]),
                              min32(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                least = min32(least, slips[i - 2][j - 2] + 1);
            slips[i][j] = least;
        }
    }
    return slips[a_length][b_length];
}

uint32_t utf8_next(const char **cursor)
{
    uint32_t lead = (uint8_t) * *cursor;
    *cursor += lead != 0;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return NOT_A_CHARACTER;
    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t code = lead & (0x3FU >> following);
    for (int i = 0; i < following; i++) {
        if (!utf8_continues((*cursor)[i]))
            return NOT_A_CHARACTER;
        code = code << 6 | ((uint8_t)(*cursor)[i] & 0x3F);
    }
    *cursor += following;
    return code;
}

int utf8_length(const char *string)
{
    int length = 0;
    while (utf8_next(&string))
        length++;
    return length;
}

uint32_t upper_case(uint32_t code)
{
    /* Small letters, `step` apart, and how far below them their capitals are. */
    static const struct {
        uint16_t first, last, step, below;
    } runs[] = {
        { 'a', 'z', 1, 0x20 },     { 0xE0, 0xF6, 1, 0x20 },   { 0xF8, 0xFE, 1, 0x20 },
        { 0x101, 0x12F, 2, 1 },    { 0x133, 0x137, 2, 1 },    { 0x13A, 0x148, 2, 1 },
        { 0x14B, 0x177, 2, 1 },    { 0x17A, 0x17E, 2, 1 },    { 0x219, 0x21B, 2, 1 },
        { 0x3AC, 0x3AC, 1, 0x26 }, { 0x3AD, 0x3AF, 1, 0x25 }, { 0x3B1, 0x3C1, 1, 0x20 },
        { 0x3C2, 0x3C2, 1, 0x1F }, { 0x3C3, 0x3CB, 1, 0x20 }, { 0x3CC, 0x3CC, 1, 0x40 },
        { 0x3CD, 0x3CE, 1, 0x3F }, { 0x430, 0x44F, 1, 0x20 }, { 0x450, 0x45F, 1, 0x50 },
        { 0x461, 0x481, 2, 1 },    { 0x48B, 0x4BF, 2, 1 },    { 0x4D1, 0x52F, 2, 1 },
        { 0x561, 0x586, 1, 0x30 }, { 0x1E01, 0x1E95, 2, 1 },  { 0x1EA1, 0x1EFF, 2, 1 },
    };
    for (int i = 0; i < COUNT_OF(runs) && code >= runs[i].first; i++)
        if (code <= runs[i].last && (code - runs[i].first) % runs[i].step == 0)
            return code - runs[i].below;
    return code;
}

static uint32_t next_letter(const char **cursor)
{
    *cursor += strspn(*cursor, " _");
    return upper_case(utf8_next(cursor));
}

static bool starts_with(const char *text, const char *sought)
{
    for (uint32_t letter; (letter = next_letter(&sought));)
        if (letter != next_letter(&text))
            return false;
    return true;
}

bool line_holds(const char *line, const char *sought)
{
    for (; *line && *line != '\n'; utf8_next(&line))
        if (*line != ' ' && starts_with(line, sought))
            return true;
    return false;
}
