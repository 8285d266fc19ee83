#include "values.h"

#include "vrstudio/base/fixed.h"

#include <errno.h>
#include <string.h>

enum { ROW_BYTES_WIDE = 48, ROW_OF_SINGLE_BYTES = 320, SHORTEST_RUN = 2, MOST_NAMES_LISTED = 24 };

static const char *const flag_words[] = { "false", "true", "no", "yes", "off", "on" };
static const char digits[] = "0123456789";

static int flag_word(const char *text)
{
    for (int i = 0; i < COUNT_OF(flag_words); i++)
        if (string_same(text, flag_words[i]))
            return i;
    return -1;
}

bool spells_nothing(const char *word)
{
    return !*word || strcmp(word, "~") == 0 || string_same(word, "null");
}

bool needs_quotes(const char *string)
{
    const char *unsigned_part = string + (*string == '-' || *string == '+');
    return spells_nothing(string) || flag_word(string) >= 0 || *unsigned_part == '.' ||
           strspn(unsigned_part, digits) > 0;
}

static bool is_hexadecimal(const char *text)
{
    return text[0] == '0' && ascii_upper(text[1]) == 'X';
}

/* Most of a large file is short plain numbers, for which strtoll is slow. */
static bool parse_digits(const char *text, int64_t *number)
{
    enum { MOST_DIGITS = 18 };
    int64_t value = 0;
    int count = 0;
    for (; count < MOST_DIGITS && text[count] >= '0' && text[count] <= '9'; count++)
        value = value * 10 + (text[count] - '0');
    *number = value;
    return count && !text[count];
}

/* Programs that write JSON often give 64 as 64.0. */
bool parse_number(const char *text, int64_t *number)
{
    if (parse_digits(text, number))
        return true;
    char *end;
    errno = 0;
    *number = strtoll(text, &end, is_hexadecimal(text) ? 16 : 10);
    if (end == text || errno != 0)
        return false;
    if (*end == '.')
        end += 1 + strspn(end + 1, "0");
    return !*end;
}

static int name_count(const Field *field)
{
    if (field->kind == FIELD_CHOICE)
        return (int)field->max + 1;
    int bits = 0;
    while (field->max >> bits)
        bits++;
    return bits;
}

static bool refuse_name(const Field *field, const char *text, Error *err)
{
    Text names = { 0 };
    int listed = 0;
    for (int i = 0; i < name_count(field); i++)
        if (field->names[i] && listed++ < MOST_NAMES_LISTED)
            text_print(&names, "%s%s", names.count ? ", " : "", field->names[i]);
    if (listed > MOST_NAMES_LISTED)
        text_print(&names, " and others");
    error_write(err, "%s cannot be \"%.60s\"; use one of: %s", field->key, text,
                string_or_empty(names.items));
    ARRAY_FREE(&names);
    return false;
}

/* A choice that has no name is given in hexadecimal, since "1" is the name of a key. */
static bool parse_name(const Field *field, const char *text, int64_t *value, Error *err)
{
    for (int i = 0; i < name_count(field); i++) {
        if (field->names[i] && string_same(text, field->names[i])) {
            *value = field->kind == FIELD_SET ? (int64_t)1 << i : i;
            return true;
        }
    }
    if (is_hexadecimal(text) && parse_number(text, value))
        return field_check_value(field, *value, err);
    return refuse_name(field, text, err);
}

bool parse_value(const Field *field, const char *text, int64_t *value, Error *err)
{
    if (field->kind == FIELD_CHOICE || field->kind == FIELD_SET)
        return parse_name(field, text, value, err);
    if (field->kind == FIELD_FLAG) {
        *value = flag_word(text) % 2;
        return *value >= 0 || error_set(err, "%s must be true or false, not \"%.60s\"", field->key, text);
    }
    if (!parse_number(text, value))
        return error_set(err, "%s takes whole numbers, not \"%.60s\"", field->key, text);
    return field_check_value(field, *value, err);
}

static void format_run(const uint8_t *word, int size, int length, Text *out)
{
    static const char hex[] = "0123456789abcdef";
    for (int i = 0; i < size; i++)
        text_append(out, (char[]){ hex[word[i] >> 4], hex[word[i] & 15] }, 2);
    if (length >= SHORTEST_RUN)
        text_print(out, "*%d", length);
}

/* Runs end with their row, so that a change to one row of a border is a change to one line. Only rows that
 * are all one word share a line. */
void format_words(const Field *field, const Bytes *bytes, Text *out)
{
    int size = field->group;
    int row = size == 1 ? ROW_OF_SINGLE_BYTES : (ROW_BYTES_WIDE + size - 1) / size * size;
    for (int at = 0, next; at < bytes->count; at = next) {
        const uint8_t *word = bytes->items + at;
        next = at + size;
        int most = at % row == 0 ? bytes->count : min32(bytes->count, at - at % row + row);
        while (next < most && memcmp(bytes->items + next, word, (size_t)size) == 0)
            next += size;
        if (next - at > row)
            next -= next % row;
        format_run(word, size, (next - at) / size, out);
        text_append(out, next % row == 0 || next == bytes->count ? "\n" : " ", 1);
    }
}

/* Appends one word, and returns how many of it are wanted; 0 if it is misspelt. */
static long parse_run(const char *text, size_t length, int size, Bytes *out)
{
    const char *end = text + length;
    for (int i = 0; i < size; i++, text += 2) {
        if (hex_digit(text[0]) < 0 || hex_digit(text[1]) < 0)
            return 0;
        ARRAY_PUSH(out, (uint8_t)(hex_digit(text[0]) * 16 + hex_digit(text[1])));
    }
    if (text == end)
        return 1;
    return *text == '*' && text + 1 + strspn(text + 1, digits) == end ? strtol(text + 1, NULL, 10) : 0;
}

bool parse_words(const Field *field, const char *text, Bytes *out, Error *err)
{
    int size = field->group;
    for (int line = 0; *text;) {
        size_t length = strcspn(text, " \t\n");
        if (length == 0) {
            line += *text++ == '\n';
            continue;
        }
        long repeats = parse_run(text, length, size, out);
        if (repeats <= 0)
            return error_at(err, line, 0, "%s takes words of %d hexadecimal digits, not \"%.*s\"", field->key,
                            2 * size, length < 80 ? (int)length : 80, text);
        if (out->count > field->limit || repeats - 1 > (field->limit - out->count) / size)
            return error_at(err, line, 0, "%s can hold at most %d bytes", field->key, field->limit);
        int first = out->count;
        ARRAY_RESIZE(out, first + (int)(repeats - 1) * size);
        for (int i = first; i < out->count; i++)
            out->items[i] = out->items[i - size];
        text += length;
    }
    return true;
}
