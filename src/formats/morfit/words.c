#include "words.h"

#include "vrstudio/base/fixed.h"
#include "vrstudio/base/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { LONGEST_KEYWORD = 40, LONGEST_NUMBER = 400 };

static bool is_blank(char c)
{
    return c == ',' || isspace((uint8_t)c);
}

static bool is_at(const Words *words, const char pair[2])
{
    return words->lines.end - words->at >= 2 && memcmp(words->at, pair, 2) == 0;
}

/* False if nothing is left of the line. */
static bool skip_blanks(Words *words)
{
    while (words->at != words->lines.end) {
        if (is_at(words, words->comment_line ? "*/" : "/*")) {
            words->comment_line = words->comment_line ? 0 : words->lines.number;
            words->at += 2;
        } else if (words->comment_line || is_blank(*words->at)) {
            words->at++;
        } else if (is_at(words, "//")) {
            words->at = words->lines.end;
        } else {
            return true;
        }
    }
    return false;
}

/* Returns the colon of the keyword that begins here, or NULL. The first of a line may be several words, as
 * the manual spells them. A drive's letter, as in C:\bitmaps, is no keyword. */
static const char *find_colon(const Words *words, bool first)
{
    const char *at = words->at, *end = words->lines.end;
    if (end - at > LONGEST_KEYWORD)
        end = at + LONGEST_KEYWORD;
    while (at < end && (isalpha((uint8_t)*at) || *at == '_' || (first && is_blank(*at)) ||
                        (*at == '-' && at > words->at && isalpha((uint8_t)at[-1]))))
        at++;
    bool drive = at == words->at + 1 && end - at > 1 && (at[1] == '\\' || at[1] == '/');
    while (at < words->lines.end && is_blank(*at))
        at++;
    return at > words->at && at < words->lines.end && *at == ':' && !drive ? at : NULL;
}

Words words_of(const char *text, size_t size)
{
    return (Words){ .lines = lines_of(text, size) };
}

bool words_next(Words *words, Word *word)
{
    if (!skip_blanks(words) || find_colon(words, false))
        return false;
    const char *start = words->at;
    while (words->at < words->lines.end && !is_blank(*words->at) && !is_at(words, "//") &&
           !is_at(words, "/*"))
        words->at++;
    *word = (Word){ start, (int)(words->at - start) };
    return true;
}

bool words_next_statement(Words *words)
{
    for (Word unread; words_next(words, &unread);)
        continue;
    bool first = false;
    while (!skip_blanks(words)) {
        if (!lines_next(&words->lines))
            return false;
        words->at = words->lines.start;
        first = true;
    }
    const char *colon = find_colon(words, first);
    words->keyword = (Word){ words->at, colon ? (int)(colon - words->at) : 0 };
    while (words->keyword.length && is_blank(words->at[words->keyword.length - 1]))
        words->keyword.length--;
    words->at = colon ? colon + 1 : words->at;
    return true;
}

bool word_is(Word word, const char *spelling)
{
    for (int i = 0; i < word.length; i++) {
        bool gap = is_blank(word.text[i]) || word.text[i] == '-';
        if (gap && i > 0 && is_blank(word.text[i - 1]))
            continue;
        if (!*spelling || *spelling++ != (gap ? '_' : ascii_upper(word.text[i])))
            return false;
    }
    return !*spelling;
}

int word_compare(Word a, Word b)
{
    int order = a.length - b.length;
    for (int i = 0; !order && i < a.length; i++)
        order = ascii_upper(a.text[i]) - ascii_upper(b.text[i]);
    return order;
}

bool word_number(Word word, double *number)
{
    char digits[LONGEST_NUMBER], *end;
    word_copy(word, digits, sizeof digits);
    *number = strtod(digits, &end);
    if (end > digits && *end == '#') /* 1.#INF, -1.#IND, 1.#QNAN */
        *number = NAN;
    return end > digits && (end == digits + word.length || *end == '#');
}

void word_copy(Word word, char *buffer, size_t size)
{
    int length = min32(word.length, (int)size - 1);
    while (length > 0 && length < word.length && utf8_continues(word.text[length]))
        length--;
    if (length)
        memcpy(buffer, word.text, (size_t)length);
    buffer[length] = '\0';
}
