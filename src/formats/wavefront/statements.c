#include "mesh.h"

#include <string.h>

static const char blanks[] = " \t\v\f";

const char *statement_word(Statement *statement)
{
    char *word = statement->rest, *end = word + strcspn(word, blanks);
    statement->rest = end + strspn(end, blanks);
    *end = '\0';
    return word;
}

/* Returns whether a backslash joins the next line to it. */
static bool append_line(Text *text, const Lines *lines)
{
    const char *end = lines->end;
    while (end > lines->start && strchr(blanks, end[-1]))
        end--;
    bool goes_on = end > lines->start && end[-1] == '\\' && *lines->start != '#';
    text_append(text, lines->start, (size_t)(end - goes_on - lines->start));
    text_append(text, " ", goes_on);
    return goes_on;
}

bool statement_next(Statement *statement)
{
    while (lines_next(&statement->lines)) {
        statement->text.count = 0;
        while (append_line(&statement->text, &statement->lines) && lines_next(&statement->lines))
            continue;
        statement->rest = statement->text.items + strspn(statement->text.items, blanks);
        statement->keyword = statement_word(statement);
        if (*statement->keyword && *statement->keyword != '#')
            return true;
    }
    return false;
}

int statement_numbers(Statement *statement, double *numbers, int most)
{
    for (int count = 0; count < most; count++) {
        char *end;
        double number = strtod(statement->rest, &end);
        if (end == statement->rest || (*end && *end != '#' && !strchr(blanks, *end)) ||
            !(fabs(number) < 1e20))
            return count;
        numbers[count] = number;
        statement->rest = end + strspn(end, blanks);
    }
    return most;
}
