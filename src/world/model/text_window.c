#include "vrstudio/world/text_window.h"

#include "vrstudio/base/lettering.h"
#include "vrstudio/fcl/code.h"

enum { SHOWS_NOTHING = -1, ENDS_LINE = -2 };

/* Reads one character, with its escape if it has one. Of the capitals, only N has a meaning there. */
static int32_t next_shown(const int32_t **at, const int32_t *end)
{
    int32_t code = *(*at)++;
    if (code != FCL_ESCAPE)
        return code;
    code = *at < end ? *(*at)++ : 'A';
    if (code >= 'A' && code <= 'Z')
        return code == 'N' ? ENDS_LINE : SHOWS_NOTHING;
    return code == FCL_ESCAPE ? '\\' : code;
}

void text_append_shown(Text *out, const int32_t *characters, int length, uint32_t new_line)
{
    for (const int32_t *at = characters; at && at < characters + length;) {
        int32_t code = next_shown(&at, characters + length);
        if (code != SHOWS_NOTHING)
            text_append_code(out, code == ENDS_LINE || code == '\n' ? new_line : code ? (uint32_t)code : ' ');
    }
}

/* A letter's last row of dots is nearly always blank, so a line may lack it. */
int32_t window_rows(const Instrument *window)
{
    return (window->rect.height + 1) / LETTER_SIZE;
}

static void break_between_words(int32_t columns, const int32_t *characters, int length,
                                PlacedLetters *letters)
{
    Text text = { 0 };
    text_append_shown(&text, characters, length, '\n');
    const char *rest = string_or_empty(text.items);
    for (int32_t row = 0; *rest; row++) {
        const char *line = rest;
        for (int32_t column = 0, count = text_break_line(&rest, columns); column < count; column++)
            ARRAY_PUSH(letters, (PlacedLetter){ (int32_t)utf8_next(&line), row, column });
    }
    ARRAY_FREE(&text);
}

/* As in 1991, a line ends as soon as it reaches the edge, even if \N comes next. */
static void break_at_edge(int32_t width, const int32_t *characters, int length, PlacedLetters *letters)
{
    PlacedLetter letter = { 0 };
    for (const int32_t *at = characters; at < characters + length;) {
        letter.code = next_shown(&at, characters + length);
        if (letter.code >= 0)
            ARRAY_PUSH(letters, letter);
        if (letter.code == ENDS_LINE || (letter.code >= 0 && ++letter.column * LETTER_SIZE >= width))
            letter = (PlacedLetter){ .row = letter.row + 1 };
    }
}

PlacedLetters window_lay_out(const Instrument *window, const int32_t *characters, int length)
{
    PlacedLetters letters = { 0 };
    if (window->wraps)
        break_between_words(max32(window->rect.width / LETTER_SIZE, 1), characters, length, &letters);
    else
        break_at_edge(window->rect.width, characters, length, &letters);
    return letters;
}
